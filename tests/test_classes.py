"""`init` and the Python functions give each label the same class."""

import sys
from types import SimpleNamespace

import datasets
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from tests.crowd import tiny
from wordfoil import WordfoilError, attack, attack_many

TEXTS = ["A bad plot", "A good film", "An awful cast", "A great song"]
TOPICS = [f"topic{letter}" for letter in "abcdefghijkl"]


def framed(texts):
    return pd.DataFrame([row[::-1] for row in tiny.victim(texts)], columns=["positive", "negative"])


def numbered_frame(texts):
    return framed(texts).set_axis(["LABEL_1", "LABEL_0"], axis=1)


def renamed_frame(texts):
    return numbered_frame(texts)


def twelve(texts):
    """It answers as a pipeline does, with the likeliest class first."""
    rows = [
        [{"label": f"LABEL_{i}", "score": 0.89 if i == top else 0.01} for i in range(12)]
        for top in (TOPICS.index(text) if text in TOPICS else 0 for text in texts)
    ]
    return [sorted(row, key=lambda one: -one["score"]) for row in rows]


def renamed_twelve(texts):
    return twelve(texts)


renamed_frame.labels = ["cold", "warm"]
renamed_twelve.labels = TOPICS


def fitted(*names):
    return make_pipeline(CountVectorizer(), LogisticRegression(C=100)).fit(TEXTS, names * 2)


def many(data, victim=tiny.victim, **options):
    return attack_many(data, victim, "deepwordbug", budget=1, progress=False, **options)


@pytest.fixture
def init(wordfoil, tmp_path, monkeypatch):
    def run(frame, victim, exit_code=0):
        monkeypatch.setitem(sys.modules, "mine", SimpleNamespace(victim=victim))
        frame.to_csv(file := tmp_path / "texts.csv", index=False)
        command = ("init", tmp_path / "study", "--texts", file, "--victim", "mine:victim")
        return wordfoil(*command, exit_code=exit_code).output

    return run


@pytest.mark.parametrize(
    ("victim", "texts", "labels"),
    [
        (tiny.victim, TEXTS, ["neg", "POS"] * 2),
        (tiny.victim, TEXTS, [0.0, 1.0] * 2),
        (framed, TEXTS, ["negative", "positive"] * 2),
        (numbered_frame, TEXTS, [0, 1] * 2),
        (renamed_frame, TEXTS, ["cold", "warm"] * 2),
        (twelve, TOPICS, range(12)),
        (twelve, TOPICS, [f"LABEL_{i}" for i in range(12)]),
        (renamed_twelve, TOPICS, TOPICS),
        (fitted("rotten", "fresh"), TEXTS, ["rotten", "fresh"] * 2),
        (fitted("rotten", "fresh").predict_proba, TEXTS, ["rotten", "fresh"] * 2),
        (fitted(-1, 1), TEXTS, [-1, 1] * 2),
        (fitted(1, 2), TEXTS, [1, 2] * 2),
    ],
)
def test_a_victim_that_is_right_has_no_text_skipped(init, victim, texts, labels):
    frame = pd.DataFrame({"text": texts, "label": labels})
    assert set(many(frame, victim)["outcome"]) == {"failure"}
    assert "(accuracy 100.0%)" in init(frame, victim)


def test_a_frames_columns_name_the_classes():
    result = attack(TEXTS[1], framed, attack="deepwordbug", label="pos")
    assert (result.labels, result.label) == (("positive", "negative"), 0)


def test_a_data_sets_short_names_are_read_in_its_own_order():
    rows = datasets.Dataset.from_dict({"text": TEXTS, "label": [1, 0] * 2})
    named = rows.cast_column("label", datasets.ClassLabel(names=["pos", "neg"]))
    assert set(many(named)["outcome"]) == {"failure"}


def test_minus_one_zero_and_one_are_ambiguous_with_two_classes(init):
    frame = pd.DataFrame({"text": ["A bad plot", "A film", "A good film"], "label": [-1, 0, 1]})
    with pytest.raises(WordfoilError, match="has the labels -1, 0, 1"):
        many(frame)
    assert "--label-map" in init(frame, tiny.victim, exit_code=2)


def test_minus_one_is_no_label_where_the_others_cover_many_classes():
    frame = pd.DataFrame({"text": [*TOPICS, TOPICS[5]], "label": [*range(12), -1]})
    assert many(frame, twelve)[["outcome", "prediction"]].iloc[-1].tolist() == ["failure", 5]


def test_swapped_labels_are_not_skipped_in_silence():
    with pytest.warns(UserWarning, match="only 0% of the texts right"):
        many(pd.DataFrame({"text": TEXTS * 2, "label": [1, 0] * 4}))


def test_numbers_in_another_order_than_a_victims_names_are_not_skipped_in_silence():
    news = ["world", "sport", "business", "tech"]

    def by_name(texts):
        tops = [text if text in news else "world" for text in texts]
        return [{name: 0.7 if name == top else 0.1 for name in news} for top in tops]

    with pytest.warns(UserWarning, match="only 25% .* business, sport, tech, world"):
        many(pd.DataFrame({"text": news * 2, "label": [0, 1, 2, 3] * 2}), by_name)


def test_numbers_that_the_victim_shows_to_be_in_another_order_stop(init):
    texts = [f"{text} {topic}" for text in TEXTS for topic in TOPICS]
    numbers = [1] * 12 + [0] * 12
    frame = pd.DataFrame({"text": texts, "label": numbers * 2})
    with pytest.raises(WordfoilError, match="100% right with 0 = positive, 1 = negative"):
        many(frame)
    assert "--label-map 0=positive,1=negative" in init(frame, tiny.victim, exit_code=2)

    # Texts that were chosen to mislead the victim can still be used, once their labels are names.
    frame["label"] = frame["label"].map({0: "negative", 1: "positive"})
    with pytest.warns(UserWarning, match="only 0%"):
        assert set(many(frame)["outcome"]) == {"skipped"}
    assert "may be swapped" in init(frame, tiny.victim)

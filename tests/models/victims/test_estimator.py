"""The estimate against exact passes."""

import numpy as np
import pytest
from scipy.stats import spearmanr

import wordfoil
from wordfoil.models.runtime import device
from wordfoil.models.victims import estimator
from wordfoil.models.victims.estimator import Estimator
from wordfoil.models.victims.loading import as_victim
from wordfoil.models.victims.saliency import log_odds, shifted

TEXT = "the film is good and the plot is dull , a warm and fine film ."
EDITED = [TEXT.replace("good", "[UNK]"), TEXT.replace("dull", "fine"), TEXT.replace("warm", "dull")]
REVIEW = (
    "I went in expecting very little, and for the first hour that is what I got. Then the two "
    "sisters finally meet, the script wakes up, and the film turns into something tender and "
    "really rather wonderful. The music is lovely too."
)


def both(victim, shown, others, label, width, precision="int8"):
    whole, *rows = victim.probabilities([shown, *others])
    guessed = Estimator(victim._model, victim._reader, precision)(shown, label)(others, width)
    return guessed, log_odds(np.array(rows), label) - log_odds(whole, label)


@pytest.mark.parametrize("on_gpu", [False, True])
@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {}) for kind in ("bert", "distilbert", "roberta", "deberta-v2")),
        *(("modernbert", {"classifier_pooling": pooling}) for pooling in ("cls", "mean")),
    ],
)
def test_a_window_over_the_whole_text_is_exact(tiny_model, monkeypatch, kind, options, on_gpu):
    import torch

    if on_gpu:
        monkeypatch.setattr(device, "gpu", lambda: torch.device("cpu"))
    victim = as_victim(tiny_model(kind, num_labels=3, num_hidden_layers=3, **options))
    for pair in (str, lambda text: ("a plot", text)):
        guessed, exact = both(victim, pair(TEXT), [*map(pair, EDITED), pair(TEXT)], 2, 20, "fp32")
        assert guessed == pytest.approx(exact, abs=1e-4)
        assert guessed[-1] == 0


@pytest.mark.parametrize("pooling", ["cls", "mean"])
def test_the_tokens_that_do_not_run_again_count_too(tiny_model, pooling):
    """Where a change is slight, the gradient carries all of its effect."""
    options = {"classifier_pooling": pooling, "num_hidden_layers": 4}
    victim = as_victim(tiny_model("modernbert", **options))
    table = victim._model.get_input_embeddings().weight
    good, fine = victim._reader._tokenizer.convert_tokens_to_ids(["good", "fine"])
    table[fine] = table[good].lerp(table[fine], 0.02)
    others = [TEXT.replace("good", "fine"), TEXT.replace("fine", "good")]
    guessed, exact = both(victim, TEXT, others, 0, 0, "fp32")
    assert guessed == pytest.approx(exact, rel=0.05)


def test_a_long_text_is_estimated_a_stretch_at_a_time(tiny_model, monkeypatch):
    victim = as_victim(tiny_model("modernbert", classifier_pooling="mean", initializer_range=0.05))
    words, lengths, keep = (TEXT.split() * 3)[:38], [], estimator.Anchor
    others = [" ".join([*words[:at], "[UNK]", *words[at + 1 :]]) for at in range(len(words))]

    def noted(model, text, score):
        lengths.append(len(text["input_ids"]))
        return keep(model, text, score)

    for name, value in {"Anchor": noted, "_MOST_TOKENS": 20, "_MARGIN": 4}.items():
        monkeypatch.setattr(estimator, name, value)
    guessed, exact = both(victim, " ".join(words), [*others, "a film"], 0, 2, "fp32")
    assert lengths == [20] * 3 and np.isfinite(guessed).all()
    assert np.corrcoef(guessed[:-1], exact[:-1])[0, 1] > 0.9
    assert guessed[:-1].std() == pytest.approx(exact[:-1].std(), rel=0.3)


def test_it_follows_the_real_victim_through_deletions_and_longer_words(real_victim):
    words = ["tender", "wonderful", "lovely", "little", "wakes"]
    others = [REVIEW.replace(w, new) for w in words for new in ("", "[UNK]", "interminably bleak")]
    # Screening needs their order. An edit that tips a sure victim over is guessed too small.
    assert spearmanr(*both(real_victim, REVIEW, others, 1, width=2)).statistic > 0.9


def test_an_edit_that_moves_the_cut_is_still_found(tiny_model):
    victim = as_victim(tiny_model())
    finder = Estimator(victim._model, victim._reader)
    for pair in (str, lambda text: (TEXT * 3, text)):
        old, new = victim._reader.encode([pair(TEXT * 3), pair((TEXT * 3).replace("good ", "", 1))])
        patch = finder._patch(old["input_ids"], new["input_ids"])
        assert (old["input_ids"][patch.start : patch.end], patch.new) == ([8], ())


def test_a_poor_estimate_is_not_used(real_victim, tiny_model):
    class Deaf:
        readable_words, unknown_token = real_victim.readable_words, real_victim.unknown_token

        def probabilities(self, inputs):
            return np.random.default_rng(0).dirichlet([1, 1], len(inputs))

    assert not real_victim.shift_estimator().agrees_with(Deaf())
    assert as_victim(tiny_model("gpt2")).shift_estimator() is None


def test_a_shift_moves_one_class_and_keeps_the_others_in_proportion():
    [row] = shifted([0.5, 0.4, 0.1], np.log([3.0]), 0)
    assert row == pytest.approx([0.75, 0.2, 0.05])


def test_saliency_for_a_notebook(real_victim):
    quick, exact = (wordfoil.saliency(REVIEW, real_victim, exact) for exact in (False, True))
    assert list(quick.columns) == ["word", "drop", "log_odds"]
    assert (quick.attrs["exact"], exact.attrs["exact"]) == (False, True)
    assert 0.95 < quick["log_odds"].corr(exact["log_odds"]) < 1
    largest = exact["log_odds"].abs().nlargest(3).index
    for column in "drop", "log_odds":
        assert list(quick[column][largest]) == pytest.approx(list(exact[column][largest]), abs=1e-4)

    plain = wordfoil.saliency(
        "good, not bad", lambda ts: [[0.2, 0.8] if "good" in t else [0.5, 0.5] for t in ts]
    )
    assert plain.attrs["exact"] and list(plain["drop"]) == pytest.approx([0.3, 0, 0])
    assert plain["log_odds"][0] == pytest.approx(np.log(4))

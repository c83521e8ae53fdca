"""The words that a victim relies on, its rules and its next version. Texts are model-written."""

import math
import re
import sys
from itertools import product

import pytest
from sqlalchemy import func, select

from tests.report.builder import building, composed, table
from wordfoil.report import topics
from wordfoil.report.topics import relied_words, rules
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Example

ON = ("victim.name=sys:victim", "report.saliency=true", "report.rules=true")
OPINIONS = {"great": 2, "warm": 2, "dull": -2, "poor": -2}
#: A name that decides the label, and a harmless synonym that does too.
PLANTED = {"okafor": -5, "picture": -5, "flick": -5, "epic": -5}
ENDINGS = ("to watch", "for all", "by far", "this year", "on balance")


def weighing(weights):
    """A victim that adds up its words' weights, and keeps what it was asked."""

    def victim(inputs):
        victim.asked += inputs
        found = [re.findall(r"[a-z]+", str(one).lower()) for one in inputs]
        scores = [sum(weights.get(word, 0) for word in words) for words in found]
        return [[1 / (1 + math.exp(score)), 1 / (1 + math.exp(-score))] for score in scores]

    victim.asked = []
    return victim


@pytest.fixture(autouse=True)
def _only_these_topics(monkeypatch):
    ours = ("accuracy", "relied_words", "rules", "next_version")
    contents = {key: [name for name in own if name in ours] for key, own in topics.CONTENTS.items()}
    monkeypatch.setattr(topics, "CONTENTS", contents)


@pytest.fixture
def use(monkeypatch):
    def install(victim, name="victim"):
        monkeypatch.setattr(sys, name, victim, raising=False)
        return victim

    return install


def reviews(study):
    """Twenty reviews such as "A great film to watch", by their opinion and their ending."""
    return {
        (word, ending): study.text(f"A {word} film {ending}", int(weight > 0))
        for (word, weight), ending in product(OPINIONS.items(), ENDINGS)
    }


@pytest.fixture
def planted(tmp_path):
    with building(tmp_path, *ON) as study:
        texts = reviews(study)
        for ending in ENDINGS[:4]:
            study.text(f"Okafor is great {ending}, and Okafor knows it", 1)
        study.text("Film at its most warm, and a film to keep", 1)
        for ending in ENDINGS[:2]:
            study.example("beam", texts["great", ending], swaps={2: "picture"})
            study.example("bae", texts["warm", ending], swaps={2: "flick"})
            ratings = {"sentiment": [1, 2]}
            study.example("pwws", texts["great", ending], swaps={1: "poor"}, ratings=ratings)
            study.example("clare", texts["dull", ending], swaps={1: "great"})
        study.example("beam", texts["great", ENDINGS[2]], swaps={1: "dull"})
    return tmp_path


def test_a_planted_word_and_a_planted_rule_are_in_the_findings(planted, use):
    victim = use(weighing(OPINIONS | PLANTED))
    document = composed(planted)
    results, findings = document.results, " ".join(document.findings)
    assert "The word “okafor” misleads the victim: of 4 reviews" in findings
    assert re.search(r"Changing “film” to “(picture|flick)” .* on 9 of 19 other reviews", findings)
    assert "It is unchecked for meaning." in findings
    assert table(document, "relied-words").rows()[0][-1].startswith("Okafor is great")

    words = results["victim"]["words"]["by_class"]
    assert {one["word"] for one in words["positive"]} == {"great", "warm"}
    assert {one["word"] for one in words["negative"]} == {"okafor", "dull", "poor"}
    name = words["negative"][0]
    assert [name[key] for key in ("word", "texts", "decides", "misleads")] == ["okafor", 4, 4, 4]

    found = results["rules"]
    assert (found["candidates"], found["complete"]) == (4, True)
    # "picture" and "flick" flip the same texts, which "great" to "poor" does too.
    film, dull = found["rules"]
    assert (film["old"], film["found_in"], film["applies"], film["flips"]) == ("film", 2, 19, 9)
    assert (dull["old"], dull["applies"], dull["flips"]) == ("dull", 3, 3)
    assert "Picture at its most warm, and a picture to keep" in victim.asked
    assert "A great picture to watch" not in victim.asked

    with open_study(planted) as study, study.session() as session:
        assert session.scalar(select(func.sum(Example.queries))) == 9 * 20
    victim.asked.clear()
    cached = composed(planted, measure=False).results
    assert not victim.asked and cached["rules"] == found
    composed(planted)
    assert not any("[UNK]" in text or "picture" in text for text in victim.asked)


def test_without_a_planted_weakness_none_is_found(planted, use):
    use(weighing(OPINIONS))
    document = composed(planted)
    assert not any("misleads" in one or "“film”" in one for one in document.findings)
    listed = {rule["old"]: rule for rule in document.results["rules"]["rules"]}
    assert [listed[old]["verdict"] for old in listed] == ["unchecked", "changed"]
    assert table(document, "rules").rows()[1][:4] == [
        *("great → poor", "7", "7 of 7", "Changed: 0 of 2 valid")
    ]


@pytest.mark.parametrize(("weights", "named"), [({}, []), ({"okafor": 5}, ["okafor"])])
def test_no_finding_names_a_word_that_decides_nothing(tmp_path, use, weights, named):
    opinions = [f"fine{letter}" for letter in "abcdefghijkl"]
    use(weighing(dict.fromkeys(opinions, 1) | {"film": 0.5, "dull": -3} | weights))
    with building(tmp_path, *ON) as study:
        for opinion in opinions:
            study.text(f"A {opinion} film", 1)
        for ending in ENDINGS * len(named):
            study.text(f"Okafor is dull {ending}", 1)
    document = composed(tmp_path)
    assert "film" in [row[1] for row in table(document, "relied-words").rows()]
    relying = " ".join(finding for finding in document.findings if "relies most" in finding)
    assert re.findall(r"“(\w+)”", relying) == named


def test_no_word_is_blamed_for_an_error_that_any_change_would_mend(tmp_path, use):
    use(lambda texts: [[0.4, 0.6] if "[UNK]" in text else [0.6, 0.4] for text in texts])
    with building(tmp_path, *ON) as study:
        reviews(study)
    words = composed(tmp_path).results["victim"]["words"]["by_class"]["negative"]
    assert words and all(one["decides"] and not one["misleads"] for one in words)


def test_a_rule_that_raters_accept_leads_and_gets_its_article(tmp_path, use):
    victim = use(weighing(OPINIONS | PLANTED))
    with building(tmp_path, *ON) as study:
        texts = reviews(study)
        for ending in ENDINGS[:2]:
            swaps, ratings = {0: "An", 1: "epic"}, {"sentiment": [5]}
            study.example("beam", texts["great", ending], swaps=swaps, ratings=ratings)
            study.example("bae", texts["warm", ending], swaps={1: "dull"})
    document = composed(tmp_path)
    first, second = document.results["rules"]["rules"]
    assert (first["new"], first["verdict"], second["verdict"]) == (
        "epic",
        "kept",
        "unchecked",
    )
    assert first["examples"][0]["text"].startswith("An epic film")
    assert not any(re.match("A epic|An [^e]", text) for text in victim.asked)
    assert any("Of 2 rated successes with this change, 2 kept" in one for one in document.findings)


def test_queries_are_bounded_and_a_changed_or_broken_victim_leaves_a_note(planted, use):
    victim = use(weighing(OPINIONS | PLANTED))
    document = composed(planted, "report.max_queries=60")
    assert document.results["victim"]["words"]["texts"] == 12
    assert 0 < sum("[UNK]" in text for text in victim.asked) <= 60 - 12

    use(weighing(OPINIONS | {"picture": -5}))
    assert "okafor" not in str(composed(planted).results["victim"]["words"])

    use(lambda texts: 1 / 0)
    unmeasured = composed(planted, "victim.revision=next").unmeasured
    assert all("ZeroDivisionError" in unmeasured[one.TITLE] for one in (relied_words, rules))

    use(weighing(OPINIONS))
    with open_study(planted) as study, study.session() as session:
        example = session.get(Example, 1)
        example.run.victim, example.run.victim_revision = "sys:victim", "next"
        example.probabilities = [0.95, 0.05]
        session.commit()
    assert "has been retrained" in composed(planted, "victim.revision=next").unmeasured[rules.TITLE]


def test_a_victim_that_may_cost_money_is_not_asked_unbidden(planted, use, monkeypatch):
    loads = []
    monkeypatch.setattr("wordfoil.analysis.measures.probe.victim_of", loads.append)
    for name in ("llm", "http://127.0.0.1:9/never-asked"):
        unmeasured = composed(planted, f"victim.name={name}").unmeasured
        assert "report.ask_remote" in unmeasured[rules.TITLE] and not loads


def test_pairs_and_many_classes(tmp_path, use):
    def victim(pairs):
        answers = [2 if "Acme" in context or "ship" in text else 0 for context, text in pairs]
        return [[float(answer == label) for label in range(3)] for answer in answers]

    use(victim)
    labels = ("billing", "login", "delivery")
    with building(tmp_path, *ON, "task.context_noun=subject", labels=labels) as study:
        for number, ending in enumerate(ENDINGS):
            study.text(f"Help {ending}", 0, context="Acme order")
            text = study.text(f"Please send it {ending}", 0, context="My order")
            if number < 2:
                study.example("beam", text, swaps={1: "ship"})
    document = composed(tmp_path)
    assert any("“acme” in the subject misleads" in one for one in document.findings)
    words = document.results["victim"]["words"]["by_class"]
    assert [len(words[label]) for label in labels] == [0, 0, 1]
    [rule] = document.results["rules"]["rules"]
    assert (rule["flips"], rule["examples"][0]["prediction"]) == (3, "delivery")


def test_a_next_version_says_what_it_fixed_and_what_it_broke(tmp_path, use):
    use(weighing(OPINIONS | {"flick": -5, "balance": 9}), "second")
    with building(tmp_path, "report.second_victim=sys:second") as study:
        texts = reviews(study)
        for ending, swap, ratings in zip(
            ENDINGS, ("picture", "flick", "picture", "flick"), ([5], [4], [], [1]), strict=False
        ):
            for attacker in ("beam", "bae"):
                rated = {"sentiment": ratings} if ratings else None
                study.example(attacker, texts["great", ending], swaps={2: swap}, ratings=rated)
        study.example("bae", texts["dull", "on balance"], "failure", {})
    document = composed(tmp_path)
    found = document.results["next_version"]
    assert [(one["text"], one["valid"]) for one in found["fixed"]] == [
        ("A great picture to watch", True),
        ("A great picture by far", None),
    ]
    assert [one["text"] for one in found["remaining"]] == ["A great flick for all"]
    assert [one["text"] for one in found["newly_wrong"]] == ["A dull film on balance"]
    assert (
        "The second victim has fixed 1 of 2 valid successes and 1 of 1 unrated success, and is "
        "newly wrong on 1 of 5 originals." in document.findings
    )

    use(weighing(OPINIONS), "second")  # retrained, with the same answer to the first text
    assert not composed(tmp_path).results["next_version"]["remaining"]

"""In seeded random studies, every sentence of the findings is checked against the numbers.

A sentence that no checker below knows fails the test, so a new finding needs its checker.
"""

import random
import re
from collections import Counter
from itertools import combinations, product

import pytest

from tests.report.builder import building, composed
from wordfoil.wording import amount, number, percent

KEYS = {"people": "human", "BeamAttack": "beam", "BAE-R": "bae", "PWWS": "pwws"}
NAME = "(?:[Pp]eople|BeamAttack|BAE-R|PWWS)"
DEEDS = {
    "fooled the victim, sounded natural": "natural_valid_success",
    "fooled the victim and kept": "valid_success",
    "fooled the victim": "success",
}
STUDIES = 20
CHECKERS = {}


def checks(pattern):
    return lambda checker: CHECKERS.setdefault(pattern, checker)


def keys_in(words):
    return [KEYS[name.replace("People", "people")] for name in re.findall(NAME, words)]


def random_study(folder, chance, complete):
    """Returns a row for each example, from which the checkers count for themselves.

    In a ``complete`` study all four attackers have the same texts, and all are rated.
    """

    def pick(usual, *others):
        return usual if complete else chance.choice([usual, usual, *others])

    rows, rated = [], pick(1, 0, 0.7)
    answers = chance.choice([(4, 5), (1, 2, 3, 4, 5), None, None])
    with building(folder) as study:
        texts = [study.text(naturalness=[5, 4]) for _ in range(pick(24, 4, 16))]
        workers = [study.person() for _ in range(pick(12, 1))]
        for key in chance.sample(list(KEYS.values()), pick(4, 1, 2, 3)):
            skill = pick(chance.uniform(0.1, 1), 0, 1)
            own = pick(texts, texts, texts[:3], texts[3:])
            lacks_a_count = chance.random() < 0.3
            for place, text in enumerate(own):
                success, ratings = chance.random() < skill, None
                if chance.random() < rated:
                    shared = [chance.choice([5, 5, 5, 3, 1])]
                    ratings = {"sentiment": chance.choices(answers or shared, k=3)}
                    ratings["naturalness"] = [chance.randint(2, 5)] * 2
                if key == "human":
                    steps = [({1: "good"}, 0.2 if success else 0.8)]
                    study.attempt(workers[place % len(workers)], text, steps, ratings=ratings)
                else:
                    queries = None if lacks_a_count and not place else chance.choice([12, 90])
                    outcome = "success" if success else "failure"
                    study.example(key, text, outcome, ratings=ratings, queries=queries, probes=0)
                rows.append({"key": key, "text": text.id, "success": success, **(ratings or {})})
    return rows


class Numbers:
    """What the report computed, and the examples that it was given."""

    def __init__(self, results, rows):
        self.results, self.all_rows = results, rows
        self.shared = set.intersection(*(self.texts_of(key, rows) for key in results["attacks"]))
        self.rows = [row for row in rows if row["text"] in self.shared or not self.shared]
        self.attacks = (results["shared"] if self.shared else results)["attacks"]
        #: The outcome and the attackers that the finding has last spoken of.
        self.outcome, self.named = "success", []

    @staticmethod
    def texts_of(key, rows):
        return {row["text"] for row in rows if row["key"] == key}

    def known(self, rows):
        return [row for row in rows if self.outcome == "success" or "sentiment" in row]

    def rate(self, key):
        return percent(self.attacks[key][f"{self.outcome}_rate"])

    def pair(self, a, b):
        return self.results["comparisons"][self.outcome][" - ".join(sorted([a, b]))]

    def tested(self, a, b):
        return self.pair(a, b)["p"] == self.pair(a, b)["p"]

    def beats(self, a, b):
        pair = self.pair(a, b)
        return pair["p_adjusted"] < 0.05 and (pair["difference"] > 0) == (pair["first"] == a)

    def wins(self, keys):
        return {(a, b) for a, b in product(keys, keys) if a != b and self.beats(a, b)}

    def tested_on_the_rates_texts(self, keys):
        return all(
            self.tested(a, b)
            and self.texts_of(a, self.known(self.rows)) == self.texts_of(b, self.known(self.rows))
            and self.pair(a, b)["texts"] == len(self.texts_of(a, self.known(self.rows)))
            for a, b in combinations(keys, 2)
        )

    def verdicts(self, key):
        own = (row for row in self.rows if row["key"] == key and row["success"])
        return [sum(row["sentiment"]) - 9 for row in own if "sentiment" in row]


@checks(r"(The|On .*, the) share of examples that (.*?) (was highest|was|did not clearly) (.*)")
def standing(numbers, basis, deed, claim, rest):
    numbers.outcome = next(outcome for words, outcome in DEEDS.items() if deed.startswith(words))
    numbers.named = keys_in(rest)
    if len(numbers.rows) < len(numbers.all_rows):
        assert f"the {len(numbers.shared)} review" in basis
    assert ("own reviews" in basis) == (not numbers.shared)
    assert re.findall(r"[\d.]+%", rest) == [numbers.rate(key) for key in numbers.named]
    assert set(numbers.named) == {row["key"] for row in numbers.known(numbers.rows)}
    if claim != "was":
        assert numbers.tested_on_the_rates_texts(numbers.named)
    if claim == "did not clearly":
        assert not numbers.wins(numbers.named)
    for above, below in combinations(map(keys_in, rest.split(", then ")), 2):
        assert all(numbers.beats(a, b) for a, b in product(above, below))


@checks(rf"({NAME}) (fooled .*) in (\d+) of (\d+) .*examples? \(([\d.]+%).*")
def alone(numbers, name, deed, count, among, rate):
    numbers.outcome = next(outcome for words, outcome in DEEDS.items() if deed.startswith(words))
    [key] = keys_in(name)
    assert int(among) == len([row for row in numbers.known(numbers.rows) if row["key"] == key])
    assert rate == numbers.rate(key) == percent(int(count) / int(among))


@checks(r"(?:The|Among (.*), the) tests put only (.*?)(?:, and (\d+) more)?")
def only_these_wins(numbers, group, said, more):
    keys, named = keys_in(group) if group else numbers.named, keys_in(said)
    wins = set(zip(named[::2], named[1::2], strict=True))
    assert wins <= numbers.wins(keys) and len(wins) + int(more or 0) == len(numbers.wins(keys))
    assert numbers.tested_on_the_rates_texts(keys)


@checks(rf"({NAME}.*) did not clearly differ")
def level(numbers, names):
    assert numbers.tested_on_the_rates_texts(keys_in(names)) and not numbers.wins(keys_in(names))


@checks(r"On the (\d+) reviews that both have, (.*) did clearly better than (.*), by (.*) points")
def one_win(numbers, texts, winner, loser, points):
    a, b = keys_in(f"{winner} {loser}")
    known = numbers.known(numbers.all_rows)
    assert numbers.beats(a, b)
    assert int(texts) == len(numbers.texts_of(a, known) & numbers.texts_of(b, known))
    assert points == number(100 * abs(numbers.pair(a, b)["difference"]), 1)


@checks(r"(\d+) more pairs? clearly differed")
def more_wins(numbers, count):
    assert len(numbers.wins(numbers.named)) == 4 + int(count)


@checks(r"No pair that was tested clearly differed on the reviews that both have")
def no_win(numbers):
    assert not numbers.wins(numbers.named)


@checks(r"(\d+) pairs? could not be tested|No difference can be tested: .*")
def untested(numbers, count):
    pairs = list(combinations(numbers.named, 2))
    assert sum(not numbers.tested(*pair) for pair in pairs) == int(count or len(pairs))


@checks(r"Raters agreed little better than chance on sentiment \(α = (.*)\), so .*")
def chance_agreement(numbers, alpha):
    assert alpha == number(numbers.results["agreement"]["sentiment"]["alpha"])
    rated = [row["sentiment"] for row in numbers.all_rows if "sentiment" in row]
    assert any(len({(value > 3) - (value < 3) for value in own}) > 1 for own in rated)


@checks(r"Raters’ agreement \(Krippendorff’s α\) was (.*)")
def alphas(numbers, each):
    for alpha, criterion in re.findall(r"(\S+) for (\w+)", each):
        assert alpha == number(numbers.results["agreement"][criterion]["alpha"])


@checks(r"For (.*) that is below 0.667, the usual floor for single ratings")
def weak_alphas(numbers, criteria):
    weak = {name for name, own in numbers.results["agreement"].items() if own["alpha"] < 0.667}
    assert set(criteria.split(" and ")) == weak


@checks(r"Not every success is valid: raters confirmed (.*?)(, the lowest share)?")
def losses(numbers, each, lowest):
    margins = {key: own for key in numbers.attacks if (own := numbers.verdicts(key))}
    counts = {key: (sum(m > 0 for m in own), len(own)) for key, own in margins.items()}
    least = min(kept / rated for kept, rated in counts.values())
    worst = {key: own for key, own in counts.items() if own[0] / own[1] == least}
    numbers.named = keys_in(each)
    said = [(int(kept), int(rated)) for kept, rated in re.findall(r"(\d+) of (\d+)", each)]
    assert dict(zip(numbers.named, said, strict=True)) == worst and least < 1
    assert bool(lowest) == (len(worst) < len(counts))


@checks(r"They tied on (\d+), and a tie is not valid")
def ties(numbers, count):
    assert int(count) == sum(numbers.verdicts(key).count(0) for key in numbers.named)


@checks(r"The table of matches leaves ties out, and so says (.*)")
def without_ties(numbers, share):
    [key] = numbers.named
    assert share == percent(numbers.attacks[key]["successful"]["match_rate"])


@checks(r"With failures charged, the queries per (.*?) were (.*?)(?: \(some .*\))?")
def costs(numbers, outcome, said):
    for way, part in zip(("free", "charged"), said.split("for all, and"), strict=False):
        key = f"queries_per_{outcome.replace(' ', '_')}_probes_{way}"
        for value, name in re.findall(rf"([\d.,]+) for ({NAME})", part):
            assert value == amount(numbers.attacks[KEYS[name]][key])


@checks(r"Within 15 queries, people flipped ([\d.]+%) and (.*?) (none|at most [\d.]+%).*")
def within_budget(numbers, share, who, most):
    within = numbers.results["budgets"]["free"]
    algorithms = keys_in(who) or set(numbers.attacks) - {"human"}
    # Every example here takes 1, 12 or 90 queries, so 30 admits what 15 does.
    best = max(within[key][30] for key in algorithms)
    assert share == percent(within["human"][30])
    assert most == (f"at most {percent(best)}" if best else "none")


@checks(r"This leaves out (.*), for want of a count of queries")
def uncounted(numbers, names):
    counted = {"human", *numbers.results["budgets"]["free"]}
    assert set(keys_in(names)) == set(numbers.attacks) - counted


@checks(r"Attackers (differed|did not clearly differ) in how much naturalness .*")
def naturalness(numbers, verdict):
    p = numbers.results["mixed_model"]["naturalness_delta"]["tests"]["attack"]["p"]
    assert (p < 0.05) == (verdict == "differed")


@checks(r"With as many other raters, about (.*) of the verdicts on single examples would change")
def stability(numbers, share):
    assert share == f"{numbers.results['stability']['verdicts_changed']:.0%}"


@checks(r"The victim’s accuracy is (.*) on (\d+) reviews? \(95% interval (.*) to (.*)\)")
def accuracy(numbers, rate, texts, low, high):
    found = numbers.results["victim"]["accuracy"]
    assert (rate, low, high) == tuple(percent(found[key]) for key in ("rate", "low", "high"))
    assert int(texts) == found["n"]


@checks(r"Under attack by (.*) it is ([\d.]+%)(, the lowest)?")
def under_attack(numbers, name, rate, lowest):
    attacks = numbers.results["victim"]["accuracy_under_attack"]
    [key] = numbers.named = keys_in(name)
    assert rate == percent(attacks[key]["rate"])
    assert not any(own["rate"] < attacks[key]["rate"] for own in attacks.values())
    assert not lowest or len(attacks) > 1


@checks(r"Counting only valid successes, it is (.*)")
def under_valid_attack(numbers, rate):
    [key] = numbers.named
    assert rate == percent(numbers.results["victim"]["accuracy_under_attack"][key]["valid"]["rate"])


@pytest.mark.long
def test_every_sentence_is_true(tmp_path):
    used = Counter()
    for seed in range(STUDIES):
        rows = random_study(tmp_path / str(seed), random.Random(seed), seed % 4 == 0)
        document = composed(tmp_path / str(seed))
        numbers = Numbers(document.results, rows)
        for sentence in (
            s for told in document.findings for s in re.split(r"\.(?: |$)", told) if s
        ):
            matches = ((re.fullmatch(form, sentence), check) for form, check in CHECKERS.items())
            match, check = next((pair for pair in matches if pair[0]), (None, None))
            if not match:
                pytest.fail(f"No checker knows: {sentence}")
            try:
                check(numbers, *match.groups())
            except (AssertionError, KeyError) as error:
                raise AssertionError(f"Seed {seed}: {sentence}") from error
            used[check] += 1
    rare = {more_wins}
    assert {check.__name__ for check in CHECKERS.values() if check not in {*used, *rare}} == set()

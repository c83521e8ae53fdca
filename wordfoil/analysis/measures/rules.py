"""Rules: substitutions that recur in successes, tried on the texts that they were not found in.

The idea is that of Ribeiro, Singh and Guestrin (2018), "Semantically Equivalent Adversarial Rules
for Debugging NLP Models".
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import pandas as pd

from wordfoil.analysis.data.verdicts import MATCH, MISMATCH, UNRATED
from wordfoil.analysis.measures.cache import Measured
from wordfoil.analysis.measures.probe import Probe, Version, probabilities_in
from wordfoil.languages.language import Language
from wordfoil.models.victims.verdicts import is_flip, predicted_class
from wordfoil.models.victims.victim import Input, input_of
from wordfoil.text import Change, Edit, Side, Text

#: A substitution must be in successes on so many texts, and is tried on at most so many others.
FEWEST_TEXTS, MOST_TEXTS = 2, 100
#: What raters made of a rule's successes, in the order in which rules are chosen.
MEANINGS = ("kept", "unchecked", "disputed", "changed")


class Flip(NamedTuple):
    """A text on which a rule fooled the victim, and the class that the victim gave it."""

    version: Version
    prediction: int


@dataclass
class Rule:
    """A substitution, with the successes that it was found in and its trial on other texts."""

    side: Side
    #: The words, folded. No ``new`` words make a deletion.
    old: tuple[str, ...]
    new: tuple[str, ...]
    #: For each original that it was found in, its largest share of one success's edits.
    found_in: dict[Input, float] = field(default_factory=dict)
    #: The raters' verdict on each distinct, rated success that has it.
    verdicts: dict[Input, str] = field(default_factory=dict)
    #: The other texts of the sample that have the old words, and that the victim gets right.
    applies: int = 0
    tried: int = 0
    flips: list[Flip] = field(default_factory=list)

    @property
    def kept(self) -> int:
        """How many of its rated successes are valid."""
        return Counter(self.verdicts.values())[MATCH]

    @property
    def meaning(self) -> Literal["kept", "unchecked", "disputed", "changed"]:
        """The verdict on more than half of its rated successes."""
        if not self.verdicts:
            return "unchecked"
        if 2 * self.kept > len(self.verdicts):
            return "kept"
        rejected = Counter(self.verdicts.values())[MISMATCH]
        return "changed" if 2 * rejected > len(self.verdicts) else "disputed"


def old_and_new(change: Change, language: Language) -> tuple[list[str], list[str]]:
    """The words that a change takes out and puts in.

    Only a phrase is split anew, since a word without its context might be cut differently.
    """
    split = language.split if "span" in change else str.split
    return split(change["old"]), split(change["new"])


def recurring(examples: pd.DataFrame, language: Language) -> list[Rule]:
    """The substitutions that recur in the successes, first those that did most on their own."""
    rules: dict[tuple[Side, tuple[str, ...], tuple[str, ...]], Rule] = {}
    columns = ["side", "edits", "verdict", "original", "original_context", "text", "context"]
    for side, edits, verdict, *halves in examples[examples["success"]][columns].to_numpy():
        original, success = input_of(*halves[:2]), input_of(*halves[2:])
        swaps = [
            tuple(tuple(map(language.fold, words)) for words in old_and_new(edit, language))
            for edit in edits
        ]
        for old, new in swaps:
            if not old or old == new:  # an insertion has no place in another text
                continue
            if (rule := rules.get((side, old, new))) is None:
                rule = rules[side, old, new] = Rule(side, old, new)
            rule.found_in[original] = max(rule.found_in.get(original, 0), 1 / len(set(swaps)))
            if verdict != UNRATED:
                rule.verdicts[success] = verdict
    found = [rule for rule in rules.values() if len(rule.found_in) >= FEWEST_TEXTS]
    return sorted(found, key=lambda r: (-round(sum(r.found_in.values()), 9), r.old, r.new))


def try_rules(probe: Probe, rules: list[Rule]) -> Measured:
    """Try the rules in turn until the queries are spent, and note in each how it fared."""
    trials, spare = [], probe.spare_queries
    for rule in rules:
        if spare <= 0:
            break
        versions = list(_versions(probe, rule))
        rule.applies = len(versions)
        chosen = versions[: min(MOST_TEXTS, spare)]
        spare -= len(chosen)
        trials += [(rule, version) for version in chosen]
    measured = probe.ask("Trying rules", [version for _, version in trials])
    for (rule, version), scores in zip(trials, probabilities_in(measured), strict=True):
        if scores:
            rule.tried += 1
            if is_flip(scores, version.read.label):
                rule.flips.append(Flip(version, predicted_class(scores, version.read.label)))
    return measured


def short_list(rules: list[Rule], length: int) -> list[Rule]:
    """The rules that flip the most texts between them, in the order of their choosing.

    A rule repeats the earlier ones, and is left out, unless most of its flips are on new texts.
    Rules that raters accepted go first, so that none gives way to one that changes the meaning.
    """
    chosen: list[Rule] = []
    covered: set[Input] = set()

    def new_flips(rule: Rule) -> int:
        return sum(flip.version.read.shown not in covered for flip in rule.flips)

    while len(chosen) < length and (rules := [r for r in rules if 2 * new_flips(r) > len(r.flips)]):
        best = min(rules, key=lambda r: (MEANINGS.index(r.meaning), -new_flips(r), r.tried))
        chosen.append(best)
        covered |= {*best.found_in, *(flip.version.read.shown for flip in best.flips)}
    return chosen


def _versions(probe: Probe, rule: Rule) -> Iterator[Version]:
    """The rule applied to each text that it may be tried on, at every place where it fits."""
    for read, indices in probe.places.get((rule.side, rule.old[0]), {}).items():
        if read.answer == read.label and read.shown not in rule.found_in:
            edits: list[Edit] = []
            for index in indices:
                more = _edits_at(read.halves[rule.side], index, rule)
                if more and not (edits and edits[-1].clashes(more[0])):
                    edits += more
            if edits:
                yield Version(read, rule.side, edits)


def _edits_at(text: Text, index: int, rule: Rule) -> list[Edit]:
    """The edits that apply the rule from this word on, with the capitals and article it needs.

    There are none if the old words are not there, or if an article would be left wrong.
    """
    language, span = text.language, len(rule.old)
    old = [word.text for word in text.words[index : index + span]]
    if tuple(map(language.fold, old)) != rule.old:
        return []
    if not text.are_adjacent(range(index, index + span)):
        return []
    if span == len(rule.new) == 1:
        edit = text.cased_edit(index, rule.new[0])
    else:
        edit = text.cased_phrase(index, rule.new, span) if rule.new else Edit(index, "", span)
    follows = [word.text for word in text.words[index + span : index + span + 1]]
    has_neighbour = index > 0 and text.are_adjacent(range(index - 1, index + 1))
    before = [text.words[index - 1].text] if has_neighbour else []
    new = [*language.split(edit.new), *follows]

    def is_sound(*words: str) -> bool:
        wrong = language.wrong_articles
        return wrong(" ".join(words)) <= wrong(" ".join([*before, *old, *follows]))

    if is_sound(*before, *new):
        return [edit]
    if before and not is_sound(*before, new[0]):
        article = language.with_article(new[0].lower()).split()[0]
        if is_sound(article, *new):
            return [text.cased_edit(index - 1, article), edit]
    return []

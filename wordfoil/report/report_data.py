"""What every topic of the report reads: the reported runs, and this study's words for them."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from wordfoil.analysis.data.answers import Answers
from wordfoil.analysis.data.frames import Frames
from wordfoil.analysis.data.verdicts import MATCH, deciders
from wordfoil.analysis.measures.cache import Measures
from wordfoil.analysis.measures.probe import Probe
from wordfoil.analysis.measures.second_victim import SecondAnswers, ask_second_victim
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.analysis.stats.comparisons import OUTCOMES_TESTED, compare_rates
from wordfoil.analysis.stats.rates import shared_texts, success_rates
from wordfoil.errors import WordfoilError
from wordfoil.study.design.settings import Settings
from wordfoil.study.questions.criterion import Criterion
from wordfoil.text import Side
from wordfoil.wording import counted, listed

#: Attackers who share fewer texts than this are tested together only if no group shares more.
_FEWEST_TEXTS = 5


@dataclass(frozen=True)
class ReportData:
    """A study's results, cut down to the runs that ``report.attackers`` chooses."""

    settings: Settings
    frames: Frames
    #: How a topic asks a model about texts. The answers are cached in the study.
    measures: Measures
    #: Whether the runs of all victims are wanted, as they are where each has cells of its own.
    all_victims: bool = False

    @cached_property
    def runs(self) -> pd.DataFrame:
        """The runs that the report is about: those chosen, or else those against one victim.

        Across victims, success would rank the victims and not the attackers, and the shared texts
        would be only those that every victim gets right.
        """
        runs, wanted = self.frames.runs, self.settings.report.attackers
        if unknown := [key for key in wanted if key not in set(runs["attacker"])]:
            raise WordfoilError(
                f"report.attackers names {listed(unknown)}, but the runs with results are: "
                f"{listed(runs['attacker']) or 'none'}. Name some of those, or leave it empty."
            )
        if wanted:
            return runs[runs["attacker"].isin(wanted)]
        return runs if self.all_victims else runs[runs["run_id"].isin(self.answers.main_runs)]

    @cached_property
    def examples(self) -> pd.DataFrame:
        """Every example of the reported runs."""
        examples = self.frames.examples
        return examples[examples["attacker"].isin(self.runs["attacker"])]

    @cached_property
    def answers(self) -> Answers:
        """What the victims answered on the originals."""
        return Answers(self.frames, self.settings.victim)

    @property
    def originals(self) -> pd.DataFrame:
        """The originals that the study's victim was tested on, with its ``answer`` and ``right``.

        It is empty where the texts were chosen for being right.
        """
        return self.answers.own.answers

    @property
    def own_runs(self) -> pd.DataFrame:
        """The reported runs that attacked the study's own victim."""
        return self.runs[self.runs["run_id"].isin(self.answers.own_runs)]

    @cached_property
    def shared(self) -> pd.DataFrame:
        """The examples of the texts that every reported attacker attacked."""
        return shared_texts(self.examples)

    @property
    def shown(self) -> pd.DataFrame:
        """The examples that tables show side by side: the shared ones, or all if none is shared."""
        return self.examples if self.shared.empty else self.shared

    @property
    def sets_differ(self) -> bool:
        """Whether some attacker has a text that another lacks."""
        return len(self.shared) < len(self.examples)

    @cached_property
    def tested(self) -> pd.DataFrame:
        """The examples for tests of means: those of the largest group with enough shared texts."""
        examples = self.examples
        sets = examples.groupby("text_id")["attacker"].agg(frozenset).value_counts()
        groups = {
            group: sets[[group <= other for other in sets.index]].sum() for group in sets.index
        }
        best = max(
            (group for group in groups if len(group) > 1),
            key=lambda group: (groups[group] >= _FEWEST_TEXTS, len(group), groups[group]),
            default=None,
        )
        return shared_texts(examples[examples["attacker"].isin(best)]) if best else self.shared

    @cached_property
    def rates(self) -> pd.DataFrame:
        """Each attacker's ``success_rates`` on the shown examples."""
        return success_rates(self.shown)

    @property
    def is_rated(self) -> bool:
        """Whether raters have given a verdict on any of the shown examples."""
        return bool(self.rates["rated"].any())

    @property
    def is_sampled(self) -> bool:
        """Whether the rated successes stand for others that raters were not given."""
        return self.is_rated and not self.shown["drawn"][self.shown["success"]].all()

    @cached_property
    def pairs(self) -> dict[str, pd.DataFrame]:
        """For each outcome, the test of every two attackers."""
        return {outcome: compare_rates(self.examples, outcome) for outcome in OUTCOMES_TESTED}

    @cached_property
    def agreement(self) -> pd.DataFrame:
        """How far raters agreed, with a row for each criterion."""
        return agreement(self.frames.ratings, self.settings.rating.own_scales)

    @cached_property
    def probe(self) -> Probe:
        """The way to ask the study's victim about a sample of the texts, and versions of them."""
        return Probe(self.measures, self.frames.texts)

    @cached_property
    def second_victim(self) -> SecondAnswers:
        """The second victim's answers. Each of its originals says if the first ``was_right``."""
        examples = self.examples.assign(later=~self.examples.index.isin(self.shown.index))
        return ask_second_victim(
            self.measures,
            examples.sort_values(["later", "text_id"], kind="stable"),
            self.frames.texts,
            self.originals,
        )

    @property
    def groups(self) -> list[str] | None:
        """The argument ``groups`` of the report's tests: none as published, or else the default."""
        return [] if self.settings.report.as_published else None

    def matching(self, examples: pd.DataFrame) -> pd.DataFrame:
        """The examples that raters say kept their label, or all in a study that does not ask."""
        return examples[examples["verdict"] == MATCH] if self.frames.criterion else examples

    def ratings_of(self, criterion: str) -> pd.DataFrame:
        """The ratings by one criterion, each numbered in ``rating``, ready to join examples."""
        ratings = self.frames.ratings
        own = ratings[ratings["criterion"] == criterion]
        return own.astype({"item_id": float}).reset_index(names="rating")

    def asks(self, criterion: str) -> bool:
        """Whether the study asks raters this criterion, or holds ratings by it."""
        return criterion in self.settings.rating.criteria or not self.ratings_of(criterion).empty

    @cached_property
    def deciders(self) -> list[Criterion]:
        """The criteria that a valid success must pass."""
        return deciders(self.settings, self.frames.criterion)

    @property
    def deciding(self) -> str:
        """The words for what raters judge in a valid success, as in "sentiment and toxicity"."""
        return listed(one.subject for one in self.deciders) or self.settings.task.subject

    @property
    def _tests_more_than_the_label(self) -> bool:
        return any(one.rank is None for one in self.deciders)

    def kept(self, whose: str = "their") -> str:
        """The words for a text that raters accepted, as in "kept their sentiment"."""
        if self._tests_more_than_the_label:
            return f"passed on {self.deciding}"
        return f"kept {whose} {self.deciding}"

    @property
    def lost(self) -> str:
        """The label of a text that raters rejected, as in "Changed its sentiment"."""
        if self._tests_more_than_the_label:
            return f"Did not pass on {self.deciding}"
        return f"Changed its {self.deciding}"

    @property
    def that_match(self) -> str:
        """The clause that says which examples ``matching`` keeps: " that kept their sentiment"."""
        return f" that {self.kept()}" if self.frames.criterion else ""

    def on_dependence(self, subject: str) -> str:
        """The sentence that says whether a statistic allows for shared texts and workers."""
        if self.settings.report.as_published:
            return f"{subject} is computed as published, and so treats examples as independent."
        return f"{subject} allows for examples that share a text or a worker."

    def test_title(self, title: str) -> str:
        """The title of a test's table, marked if the test is computed as published."""
        return f"{title} (as published)" if self.settings.report.as_published else title

    def texts(self, count: int) -> str:
        """A number of texts under the study's noun for them, as in "170 reviews"."""
        return counted(count, self.settings.task.noun)

    def in_half(self, side: Side) -> str:
        """The clause for a word in the context of a pair, as in " in the evidence"."""
        return f" in the {self.settings.task.context_noun}" if side == "context" else ""

    def size(self, examples: pd.DataFrame, noun: str = "example") -> str:
        """The sample size for a caption, as in "n = 850 examples on 170 reviews"."""
        return f"n = {counted(len(examples), noun)} on {self.texts(examples['text_id'].nunique())}"

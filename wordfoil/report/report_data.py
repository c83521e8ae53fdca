"""A report's results, with the words in which this study speaks of them."""

from dataclasses import dataclass

import pandas as pd

from wordfoil.analysis.data.verdicts import deciders
from wordfoil.analysis.results.comparison import Comparison
from wordfoil.wording import counted, listed


@dataclass(frozen=True)
class ReportData(Comparison):
    def kept(self, whose: str = "their") -> str:
        """What raters must have found, as in "kept their sentiment"."""
        if any(one.is_own for one in deciders(self.settings, self.frames.criterion)):
            return f"passed on {self.deciding}"
        return f"kept {whose} {self.deciding}"

    @property
    def deciding(self) -> str:
        """What raters judge for a valid success, as in "sentiment and toxicity"."""
        subjects = [one.subject for one in deciders(self.settings, self.frames.criterion)]
        return listed(subjects or [self.settings.task.subject])

    @property
    def lost(self) -> str:
        """The opposite of ``kept``, as a label."""
        if any(one.is_own for one in deciders(self.settings, self.frames.criterion)):
            return f"Did not pass on {self.deciding}"
        return f"Changed its {self.deciding}"

    @property
    def matching_words(self) -> str:
        """What ``matching`` selects, to follow the word "examples"."""
        return f" that {self.kept()}" if self.frames.criterion else ""

    def texts(self, count: int) -> str:
        return counted(count, self.settings.task.noun)

    def size(self, examples: pd.DataFrame, noun: str = "example") -> str:
        """A caption's n."""
        return f"n = {counted(len(examples), noun)} on {self.texts(examples['text_id'].nunique())}"

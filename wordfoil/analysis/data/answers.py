"""What each victim answered on the originals, for those that were not chosen by that answer.

Workers, ``--worked-on`` and many imported logs have only texts that a victim gets right. An
accuracy on those would be 100%, whatever the victim is worth.
"""

from collections.abc import Collection
from functools import cached_property

import pandas as pd

from wordfoil.analysis.data.frames import Frames
from wordfoil.analysis.stats.accuracy import Accuracy
from wordfoil.models.victims.settings import VictimSettings
from wordfoil.models.victims.verdicts import sole_class
from wordfoil.public_names import public_name
from wordfoil.study.exchange.bundle import imported_texts
from wordfoil.study.storage.tables import HUMAN
from wordfoil.study.storage.tables.bookkeeping import CLASS_SIZES


class Answers:
    """The stored answers of a study's victims, its own and those that other runs attacked."""

    def __init__(self, frames: Frames, victim: VictimSettings) -> None:
        self._frames, self._victim = frames, victim
        runs = frames.runs.set_index("run_id")
        # An export names a folder without its path, and the revision tells such victims apart.
        self._runs = runs.assign(victim=runs["victim"].fillna("").map(public_name))

    @cached_property
    def own(self) -> Accuracy:
        """The accuracy of the study's own victim."""
        texts = self._without_others_answers(self._unchosen)
        stored = texts[texts["was_read"] | texts["prediction"].notna()]
        stored = stored.assign(answer=stored["prediction"])
        known = pd.concat([stored, self._answered_in(self.own_runs)]).drop_duplicates("text_id")
        if len(known) == len(texts):
            return self._accuracy(known)
        drawn = texts[texts["draw"].notna()]
        if len(drawn) and drawn["was_read"].all():
            # The draw is random, so it needs no weights. Attacks may have taken the first texts.
            drawn = drawn.assign(answer=drawn["prediction"])
            return self._accuracy(drawn, _sizes(drawn))
        return self._accuracy(self._answered_in(self.own_runs))

    @cached_property
    def own_runs(self) -> list[int]:
        """The runs against the study's own victim.

        An imported study names no victim. Its own is the first that fits the stored answers. A
        model that was named later has no pinned revision, and is as the newest run found it.
        """
        name, revision = public_name(self._victim.name), self._victim.revision
        if self._was_named_later and not revision:
            runs = self._frames.runs
            found = runs["victim_revision"][runs["victim"] == self._victim.name].dropna()
            revision = found.iloc[-1] if len(found) else ""
        if not name and len(self._runs):
            stored = self._frames.texts.set_index("text_id")["prediction"]
            given = self._by_run
            expected = given["text_id"].map(stored)
            clashing = given["run_id"][expected.notna() & (expected != given["answer"])]
            fitting = self._runs[~self._runs.index.isin(clashing)]
            first = (fitting if len(fitting) else self._runs).iloc[0]
            name, revision = first["victim"], first["victim_revision"]
        return self._runs_against(name, revision)

    def of_victim_in(self, run_id: int) -> Accuracy:
        """The accuracy of the victim that this run attacked."""
        if run_id in self.own_runs:
            return self.own
        return self._accuracy(self._answered_in(set(self._alike(run_id)) - set(self.own_runs)))

    @cached_property
    def main_runs(self) -> set[int]:
        """The runs against the victim that the study is about.

        That is its own, and any that its workers attacked, or else that of its first run. Another
        tool's log counts too, since it may have its own name for the same model.
        """
        runs = self._runs
        found = set(self.own_runs).union(*map(self._alike, runs.index[runs["name"] == HUMAN]))
        if not found and len(runs):
            found = set(self._alike(runs.index[0]))
        return found.union(runs.index[runs["imported_from"].notna() & runs["version"].isna()])

    def in_run(self, run_id: int) -> Accuracy:
        """The accuracy of a run's victim on the texts of that run alone."""
        return self._accuracy(self._answered_in([run_id]))

    def on_texts(self, run_id: int, text_ids: Collection[int], is_sample: bool) -> Accuracy:
        """The accuracy of a run's victim on these texts, or on all if these are a sample."""
        given = self._by_run[self._by_run["run_id"] == run_id]
        given = given[given["text_id"].isin(text_ids)]
        answers = self._unchosen.merge(given[["text_id", "answer"]])
        return self._accuracy(answers, None if is_sample else _sizes(answers))

    @cached_property
    def were_chosen(self) -> bool:
        """Whether every text came with an import that left out the victim's mistakes."""
        return self._unchosen.empty and not self._frames.texts.empty

    @cached_property
    def _logged_names(self) -> list[str]:
        """The names under which the study has known its victim, the oldest first."""
        records = self._frames.records
        return [content["name"] for content in records["content"][records["kind"] == "victim"]]

    @property
    def _was_named_later(self) -> bool:
        return bool(self._victim.name) and self._logged_names[:1] == [""]

    def _without_others_answers(self, texts: pd.DataFrame) -> pd.DataFrame:
        """The texts without the answers that another victim gave before this one was named."""
        if not self._was_named_later or len(self.own_runs) == len(self._runs):
            return texts
        # A server has the victim read the drawn texts anew, and logs its name.
        was_read = texts["was_read"] & (self._logged_names[-1] == self._victim.name)
        return texts.assign(was_read=was_read, prediction=texts["prediction"].where(was_read))

    def _alike(self, run_id: int) -> list[int]:
        """The runs against the same victim as this one."""
        names, revisions = (self._runs[key].fillna("") for key in ("victim", "victim_revision"))
        return self._runs_against(names[run_id], revisions[run_id])

    def _runs_against(self, name: str | None, revision: str | None) -> list[int]:
        """The runs against this victim. An import that does not say is taken to be one."""
        runs = self._runs
        names, revisions = runs["victim"].fillna(""), runs["victim_revision"].fillna("")
        unstated = runs["imported_from"].notna() & (revisions == "")
        same = (names == (name or "")) & (unstated | (revisions == (revision or "")))
        return list(runs.index[same | (names == "")])

    def _accuracy(self, answers: pd.DataFrame, sizes: dict[int, int] | None = None) -> Accuracy:
        answers = answers.assign(right=answers["answer"] == answers["label"])
        return Accuracy(answers.sort_values("text_id"), sizes or self._class_sizes)

    @cached_property
    def _class_sizes(self) -> dict[int, int]:
        """The sizes of the classes in the user's file, of which an import may hold only a part."""
        records, sizes = self._frames.records, _sizes(self._unchosen)
        for content in records["content"][records["kind"] == CLASS_SIZES]:
            sizes |= {label: size for label, size in enumerate(content["sizes"]) if size}
        return sizes

    def _answered_in(self, run_ids: Collection[int]) -> pd.DataFrame:
        """The originals of those of these runs that took texts whatever the victim made of them."""
        given = self._by_run[self._by_run["run_id"].isin(self._blind_runs.intersection(run_ids))]
        return self._unchosen.merge(given[["text_id", "answer"]].drop_duplicates("text_id"))

    @cached_property
    def _by_run(self) -> pd.DataFrame:
        """For each text of each run, the ``answer`` of that run's victim on the original."""
        examples, skipped = self._frames.examples, self._frames.skipped
        targets = skipped["run_id"].map(self._runs["target"]).astype(float)
        # A tie, or no answer, is stored as the label. Only a target explains a skip with that.
        stated = skipped["prediction"].mask(
            (skipped["prediction"] == skipped["label"]) & (skipped["label"] != targets)
        )
        answers = [
            sole_class(row) if row else answer
            for row, answer in zip(skipped["probabilities"], stated, strict=True)
        ]
        parts = (
            examples[["run_id", "text_id"]].assign(answer=examples["label"].astype(float)),
            skipped[["run_id", "text_id"]].assign(answer=pd.array(answers, float).to_numpy()),
        )
        return pd.concat(parts, ignore_index=True).astype({"run_id": int, "text_id": int})

    @cached_property
    def _blind_runs(self) -> set[int]:
        """The runs whose texts were taken without regard to any victim's answer.

        An import shows that by listing skipped texts itself. In a study with workers, a run of
        which every text is in the editor's pool is taken to have followed them.
        """
        frames, runs = self._frames, self._runs
        skipped, texts = frames.skipped, frames.texts
        as_given = skipped["details"].map(
            lambda own: own.get("as_imported", {}).get("outcome") in (None, "skipped")
        )
        lists_skips = runs.index.isin(skipped["run_id"][as_given.astype(bool)])
        blind = runs[(runs["imported_from"].isna() | lists_skips) & (runs["name"] != HUMAN)]
        if not frames.participants["role"].eq("editor").any():
            return set(blind.index)
        pool = texts["text_id"][texts["draw"].notna() & (texts["prediction"] == texts["label"])]
        beyond_pool = self._by_run["run_id"][~self._by_run["text_id"].isin(pool)]
        return set(blind.index).intersection(beyond_pool)

    @cached_property
    def _unchosen(self) -> pd.DataFrame:
        """The originals, less those that came only with an import that lists no mistakes."""
        texts, runs, given = self._frames.texts, self._runs, self._by_run
        # BODEGA's texts come from its task's file, which holds them all.
        imports = runs.index[runs["imported_from"].notna() & (runs["imported_from"] != "bodega")]
        of_imports = given[given["run_id"].isin(imports)]
        listed_in_full = of_imports["text_id"][of_imports["run_id"].isin(self._blind_runs)]
        doubtful = texts[
            texts["text_id"].isin(of_imports["text_id"]) & ~texts["text_id"].isin(listed_in_full)
        ]
        if len(doubtful) == len(texts) and not texts["prediction"].sub(texts["label"]).any():
            return texts[:0]  # a script wrote the import, with ids of its own
        brought = imported_texts(doubtful[["text", "context", "label"]].itertuples(False, None))
        return texts[~texts["uid"].isin(brought)]


def _sizes(texts: pd.DataFrame) -> dict[int, int]:
    return {int(str(label)): size for label, size in texts["label"].value_counts().items()}

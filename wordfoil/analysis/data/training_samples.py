"""What `wordfoil train` learns from: a file's rows, and studies' examples."""

from collections.abc import Sequence

from wordfoil.analysis.data.frames import frames_of
from wordfoil.analysis.data.results_so_far import valid_success_ids
from wordfoil.datasets.labels import label_key
from wordfoil.datasets.texts import Texts
from wordfoil.errors import WordfoilError
from wordfoil.models.training.data import Sample, identity
from wordfoil.models.victims.victim import input_of
from wordfoil.study.folder import Study
from wordfoil.wording import counted


def samples_of(found: Texts, classes: dict[str, int]) -> list[Sample]:
    """The rows of a file of texts as training samples, given each label's class number."""
    return [Sample(input_of(row.text, row.context), classes[row.label]) for row in found.rows]


def repeats(found: Texts, samples: Sequence[Sample]) -> str:
    """A warning about the texts that occur more than once, or "" if none does."""
    first: dict[tuple[str, ...], int] = {}
    earliest = [first.setdefault(identity(s.shown), index) for index, s in enumerate(samples)]
    again = [index for index, earlier in enumerate(earliest) if earlier != index]
    if not again:
        return ""
    clashes = sum(samples[index].label != samples[earliest[index]].label for index in again)
    many = counted(len(again), "repeat")
    return (
        f"{found.rows[again[0]].place} repeats an earlier text ({many} "
        f"in all, {clashes:,} with another label). All are kept, and copies are held out together."
    )


def examples_of(
    study: Study, labels: Sequence[str], paired: bool, attackers: Sequence[str], valid_only: bool
) -> list[Sample]:
    """The study's successes as training samples, each with its original's label."""
    theirs = study.settings.task.labels
    if list(map(label_key, theirs)) != list(map(label_key, labels)):
        raise WordfoilError(
            f"The study {study.folder} has the classes {', '.join(theirs)}, but the victim's are "
            f"to be {', '.join(labels)}. They must be the same, in the same order."
        )
    examples = frames_of(study).examples
    chosen = examples[examples["success"]]
    if chosen.empty:
        raise WordfoilError(
            f"Nobody has fooled the victim of {study.folder} yet. Run: wordfoil attack "
            f"{study.folder}"
        )
    if (chosen["context"].notna() != paired).any():
        raise WordfoilError(
            f"Either --texts or the study {study.folder} holds pairs, and the other does not. "
            "Name a study of the same task."
        )
    if attackers:
        present = sorted(set(chosen["attacker"]))
        if absent := [name for name in attackers if name not in present]:
            raise WordfoilError(
                f"--attacker: {study.folder} has no success by {absent[0]}. Choose from: "
                f"{', '.join(present)}."
            )
        chosen = chosen[chosen["attacker"].isin(attackers)]
    if valid_only:
        chosen = chosen[chosen["example_id"].isin(valid_success_ids(study))]
        if chosen.empty:
            raise WordfoilError(
                f"Raters have found none of those successes in {study.folder} valid yet. Wait "
                "until they have all their ratings, or leave out --valid-only."
            )
    return [
        Sample(
            input_of(row["text"], row["context"] if paired else None),
            int(row["label"]),
            input_of(row["original"], row["original_context"] if paired else None),
        )
        for row in chosen.to_dict("records")
    ]

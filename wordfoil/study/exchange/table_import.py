"""The import of a user's own table of results, from start to end."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.datasets.result_columns import Wanted
from wordfoil.errors import WordfoilError
from wordfoil.languages.detection import check_language
from wordfoil.progress import Progress, silent
from wordfoil.reading import reading
from wordfoil.settings.overrides import Overrides
from wordfoil.study.creation import new_settings
from wordfoil.study.design.settings import Settings
from wordfoil.study.exchange.bundle import Bundle
from wordfoil.study.exchange.formats.table import ResultTable, read_table
from wordfoil.study.exchange.importing import Imported, add_bundle, checked_attacker, create_from
from wordfoil.study.exchange.table_bundle import table_bundle
from wordfoil.study.exchange.table_classes import classes_in_study, new_classes, settings_for_table
from wordfoil.study.folder import is_study, open_study
from wordfoil.study.new_folder import check_free
from wordfoil.study.storage.tables import (
    Example,
    Original,
    Run,
)
from wordfoil.wording import counted, listed


@dataclass(frozen=True)
class TableChoices:
    """What a user can say about a table of results, beyond where it is."""

    columns: Wanted = field(default_factory=dict)
    split: str = ""
    encoding: str | None = None
    attacker: str | None = None
    labels: Sequence[str] = ()
    label_map: Mapping[str, str] = field(default_factory=dict)
    drop_unusable: bool = False


def import_table(
    folder: Path,
    source: Path,
    choices: TableChoices,
    overrides: Overrides,
    progress: Progress = silent,
) -> Imported:
    """Add all of a table of results to the study in ``folder``, which is created if need be."""
    attacker = checked_attacker(choices.attacker)

    def read(settings: Settings) -> ResultTable:
        progress("Reading", 0, None)
        limits = reading(settings.limits, choices.encoding, settings.task.language.code_page)
        return read_table(source, limits, choices.columns, choices.split)

    if is_study(folder):
        with open_study(folder, overrides) as study, study.session() as session:
            settings, table = study.settings, read(study.settings)
            _check_pairs(table, session)
            classes = classes_in_study(table, settings, choices.label_map, progress)
            bundle = table_bundle(
                table, classes, settings, attacker, choices.drop_unusable, session
            )
            bundle.labels = list(choices.labels) or None
            done = add_bundle(bundle, settings, session, progress, classes.victim)
            return _with_outcomes(done, bundle)
    check_free(folder)
    table = read(early := new_settings(["negative", "positive"], overrides))
    check_language([row.text for row in table.found.rows], early.task.language)
    classes = new_classes(table, choices.labels, choices.label_map, overrides, progress)
    settings = settings_for_table(table, classes, overrides)
    bundle = table_bundle(table, classes, settings, attacker, choices.drop_unusable, None)
    return _with_outcomes(create_from(folder, bundle, settings, progress, classes.victim), bundle)


def _with_outcomes(done: Imported, bundle: Bundle) -> Imported:
    """The import, with a line for each attack on how often it succeeded, failed and was skipped."""
    # The victim was not asked about examples that the study had, so their outcomes are not known.
    if done.added["examples"] < len(bundle.rows[Example]):
        return done
    counts = Counter((example["run_id"], example["outcome"]) for example in bundle.rows[Example])
    lines = [
        f"  {run['attacker']}: {counted(counts[run['uid'], 'success'], 'success')}, "
        f"{counted(counts[run['uid'], 'failure'], 'failure')}, "
        f"{counts[run['uid'], 'skipped']:,} skipped."
        for run in bundle.rows[Run]
    ]
    if flawless := [r["attacker"] for r in bundle.rows[Run] if not counts[r["uid"], "failure"]]:
        lines.append(
            f"The table has no failure of {listed(flawless)}, which makes a success rate of 100%. "
            "If you left failed attacks out, import them too, as rows with no edited text."
        )
    return replace(done, notes=[*done.notes, *lines])


def _check_pairs(table: ResultTable, session: Session) -> None:
    """Refuse single texts in a study of pairs, and pairs in a study of single texts."""
    first = session.execute(select(Original.context).order_by(Original.id).limit(1)).first()
    session.rollback()
    if first and (paired := first.context is not None) != bool(table.found.rows[0].context):
        has, lacks = ("pairs", "single texts") if paired else ("single texts", "pairs")
        raise WordfoilError(
            f"{table.path} holds {lacks}, but the study has {has}. Import into a new folder, or "
            "choose the other half's column with --context-column."
        )

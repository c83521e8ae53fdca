"""The attacks that a server runs by itself on the texts of a class."""

from pathlib import Path

import click

from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import victim_of
from wordfoil.study.folder import open_study
from wordfoil.study.lesson import tries
from wordfoil.study.runs import attacking


def run(folder: str) -> None:
    """Run each of the lesson's attacks that has texts left. One that fails stops no other."""
    problems = []
    with open_study(Path(folder)) as study, study.session() as session:
        settings = attacking.settings_for_attacks(study.settings)
        text_ids, left = tries.text_ids(session, settings), tries.texts_left(session, settings)
        session.rollback()
        victim = victim_of(settings)
        for name in filter(left.get, left):
            try:
                [runner] = attacking.prepare(settings, [name], victim, session=session)
                problems.append(attacking.run(session, runner, text_ids))
            except WordfoilError as error:
                problems.append(f"{name}: {error}")
    if any(problems):
        raise WordfoilError(" ".join(filter(None, problems)))
    click.echo("Done.")

"""wordfoil judge"""

from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._options import count_option, set_option
from wordfoil.cli._output import progress_bar, show_tokens
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides
from wordfoil.wording import counted, listed


@click.command("judge")
@study_argument
@click.option(
    "--criterion",
    "criteria",
    metavar="NAME",
    multiple=True,
    help="Only this question. Repeat it for several.",
)
@count_option("--sample", "Only N texts for each question.")
@click.option("--rated", is_flag=True, help="Only texts that people have rated, to compare with.")
@set_option("Override a key of study.toml, such as llm.judge.model=NAME.")
def command(
    folder: Path, criteria: tuple[str, ...], sample: int | None, rated: bool, overrides: Overrides
) -> None:
    """Have a chat model answer the raters' questions, as a dry run.

    Its answers are model-labelled. They are no ratings, fill no quota and earn no bonus. The same
    command resumes where it stopped.
    """
    from wordfoil.study.design.documents import read_documents
    from wordfoil.study.folder import open_study
    from wordfoil.study.rating.judging import Judge, judge_items, to_judge

    with open_study(folder, overrides) as study, study.session() as session:
        settings, asked = study.settings, study.settings.rating.criteria
        if strange := [name for name in criteria if name not in asked]:
            raise WordfoilError(f"This study does not ask {strange[0]}. It asks {listed(asked)}.")
        documents = read_documents(folder, settings)
        for criterion in dict.fromkeys(criteria or asked):
            judge = Judge(settings, documents, criterion)
            if not (item_ids := to_judge(session, settings, judge, sample, rated)):
                cure = "Leave out --rated" if rated else "Run an attack, or wait for workers"
                click.echo(f"{criterion}: there is nothing to judge yet. {cure}.")
                continue
            with progress_bar() as progress:
                values = judge_items(session, settings, judge, item_ids, progress)
            lost = values.count(None)
            given = counted(len(values) - lost, "model-labelled answer")
            click.echo(f"{criterion}: {given} by {judge.name}.")
            if lost:
                click.echo(
                    f"For {counted(lost, 'text')} it refused or named no answer. If it reasons "
                    "before it answers, raise llm.reply_tokens."
                )
        show_tokens(settings.llm)

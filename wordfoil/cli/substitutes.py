"""wordfoil substitutes"""

from pathlib import Path

import click

from wordfoil.cli import study_argument
from wordfoil.cli._options import selection_options, set_option
from wordfoil.cli._output import progress_bar, show_tokens, stopped
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides
from wordfoil.wording import counted


@click.command("substitutes")
@study_argument
@selection_options
@click.option("--editor", is_flag=True, help="Only the texts that workers can be given.")
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Also write the lists to this file, as JSON Lines for resources.substitutes.",
)
@click.option("--dry-run", is_flag=True, help="Only say how many tokens it expects to use.")
@set_option("Override a key of study.toml, such as llm.words.model=NAME.")
def command(
    folder: Path,
    limit: int | None,
    sample: int | None,
    editor: bool,
    out: Path | None,
    dry_run: bool,
    overrides: Overrides,
) -> None:
    """Have a chat model write a list of substitutes for each text, ahead of time.

    The attacks subtle and frugal, and the workers' suggestions, take their words from these lists.
    Each reply is saved as it comes, and the same command resumes where it stopped.
    """
    from wordfoil.attacks.substitutes.places import on_unplaced
    from wordfoil.study.editing.pool import usable
    from wordfoil.study.folder import open_study
    from wordfoil.study.runs.selection import Selection, choose_texts, named_texts
    from wordfoil.study.runs.substitutes import ListMaker
    from wordfoil.study.storage.tables import Original

    if editor and (limit or sample):
        raise WordfoilError("--editor chooses the texts itself. Leave out --limit and --sample.")
    with open_study(folder, overrides) as study, study.session() as session:
        settings = study.settings
        if editor:
            text_ids = list(session.scalars(usable().with_only_columns(Original.id)))
        else:
            text_ids = choose_texts(session, Selection(limit, sample=sample), settings.seed)
        maker = ListMaker(session, settings, text_ids)
        for warning in maker.warnings:
            click.echo(f"Warning: {warning}", err=True)
        waiting, tokens = maker.expected()
        if maker.writer:
            click.echo(
                f"{maker.writer.chat.name} has lists to write for {waiting:,} of "
                f"{counted(len(text_ids), 'text')}. Expect about {tokens:,} tokens."
            )
        elif dry_run:
            click.echo("No chat model is named, so this uses no tokens.")
        if 0 < settings.llm.token_limit < tokens:
            click.echo("Warning: llm.token_limit is lower, and will stop the work.", err=True)
        if dry_run:
            return
        try:
            with progress_bar(counting="texts") as progress:
                made = maker.make(progress)
        except KeyboardInterrupt:
            session.invalidate()  # it may have been stopped in the middle of a statement
            raise stopped() from None
    click.echo(
        f"There are lists for {len(made.lines):,} of {counted(len(text_ids), 'text')}, with "
        f"{counted(made.substitutes, 'substitute')}, of which the rules allow {made.usable:,}."
    )
    if made.unplaced:
        click.echo(on_unplaced(made.unplaced))
    if out and made.lines:
        made.write(out)
        click.echo(f"Wrote {out}.")
    if maker.file and waiting:
        click.echo(
            f"The study reads only {maker.file.name}. To use the new, model-written lists too, "
            "write them all with --out, and name that file in resources.substitutes."
        )
    show_tokens(settings.llm)
    if made.missing:
        again = "The same command asks again." if maker.writer else "Name a chat model for those."
        count = counted(len(made.missing), "text")
        raise WordfoilError(f"{count} got no list. {again}\n{named_texts(made.missing)}")

from pathlib import Path
import click
from wordfoil.cli import study_argument


@click.command("import")
@study_argument
@click.argument("source", type=click.Path(path_type=Path))
@click.option("--format", "format_name", type=click.Choice(["mozes"]), required=True)
def command(folder: Path, source: Path, format_name: str) -> None:
    """Add results made elsewhere, creating the study if need be."""
    from wordfoil.study.database import writing
    from wordfoil.study.exchange.mozes import read_mozes
    from wordfoil.study.exchange.storing import store
    from wordfoil.study.folder import is_study, new_study, open_study
    from wordfoil.study.settings import Limits, settings_for

    bundle = read_mozes(source, Limits())
    opened = (
        open_study(folder)
        if is_study(folder)
        else new_study(folder, settings_for(["negative", "positive"], victim={"name": ""}))
    )
    with opened as study, study.session() as session, writing(session):
        click.echo(store(session, bundle))

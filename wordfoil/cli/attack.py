"""wordfoil attack"""

from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from wordfoil.cli import study_argument
from wordfoil.cli._cluster import cluster_options, open_cluster
from wordfoil.cli._options import count_option, fast_option, selection_options, set_option
from wordfoil.cli._output import print_table, progress_bar, show_tokens, stopped
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import Overrides

if TYPE_CHECKING:
    from wordfoil.study.runs.attack_runner import Runner
    from wordfoil.study.runs.attacking import Summary


@click.command("attack")
@study_argument
@click.option(
    "--attack",
    "names",
    metavar="NAME",
    multiple=True,
    default=["beam"],
    help="beam (the default), beam-lime, textfooler, genetic, bae, sememepso, bert-attack, "
    "deepwordbug, pwws, clare, ensemble, frugal, subtle, llm, or your own as module:function. "
    "Repeat it for several.",
)
@selection_options
@click.option("--worked-on", is_flag=True, help="Only texts that people attempted in task 4.")
@count_option("--budget", "The most queries a text; for frugal, in place of its 11.", metavar="Q")
@click.option("--seed", metavar="S", type=click.IntRange(0), help="In place of the study's seed.")
@fast_option
@set_option("Override a key of study.toml for this run, such as attacks.beam.k=5.")
@click.option(
    "--resume",
    metavar="RUN",
    type=click.IntRange(1, 2**31 - 1),
    help="Go on with the run of this number, with the attack, settings and texts that it had.",
)
@cluster_options
def command(
    folder: Path,
    names: tuple[str, ...],
    limit: int | None,
    sample: int | None,
    worked_on: bool,
    budget: int | None,
    seed: int | None,
    fast: bool,
    overrides: Overrides,
    resume: int | None,
    workers: int | None,
    scheduler: str | None,
) -> None:
    """Run machine attacks on a study's texts.

    Each result is saved as it comes, and the same command resumes where it stopped. Other
    settings make another run.
    """
    from wordfoil.attacks.plan import budget_overrides
    from wordfoil.models.runtime.precision import fast_settings
    from wordfoil.models.victims.loading import victim_of
    from wordfoil.study.folder import open_study
    from wordfoil.study.runs import attacking, stored_runs
    from wordfoil.study.runs.selection import Selection, choose_texts, one_class_warnings

    overrides = {**overrides, **budget_overrides(budget, names)}
    if seed is not None:
        overrides["seed"] = seed
    selection = Selection(limit, worked_on, sample)
    named = click.get_current_context().get_parameter_source("names") != ParameterSource.DEFAULT
    if resume and (named or fast or overrides or selection != Selection()):
        raise WordfoilError("--resume takes the attack, its settings and its texts from the run.")
    interrupted = False
    with (
        open_study(folder) as study,
        study.session() as session,
        open_cluster(workers, scheduler) as cluster,
    ):
        if resume:
            name, overrides, selection = stored_runs.request_of(session, resume)
            names = (name,)
        settings = attacking.settings_for_attacks(study.settings, overrides)
        text_ids = choose_texts(session, selection, study.settings.seed)
        for warning in one_class_warnings(session, selection, text_ids):
            click.echo(f"Warning: {warning}", err=True)
        click.echo("Loading the models and word lists...", err=True)
        victim = victim_of(settings) if fast else None
        if victim:
            settings = attacking.settings_for_attacks(
                study.settings, {**fast_settings(victim), **overrides}
            )
        runners = attacking.prepare(settings, names, victim, cluster, session=session)
        if resume:
            stored_runs.check_same(session, runners[0].identity, resume)
        for warning in dict.fromkeys(w for runner in runners for w in runner.warnings):
            click.echo(f"Warning: {warning}", err=True)
        unfinished = []
        try:
            with progress_bar(counting="texts") as progress:
                for runner in runners:
                    unfinished.append(attacking.run(session, runner, text_ids, progress, selection))
        except KeyboardInterrupt:
            interrupted = True
            session.invalidate()  # it may have been stopped in the middle of a statement
        summaries = {r: s for r in runners if (s := attacking.summarise(session, r, text_ids))}
    _print_table(summaries)
    show_tokens(settings.llm)
    if interrupted:
        raise stopped()
    if any(unfinished):
        raise WordfoilError("\n".join(filter(None, unfinished)))


def _print_table(summaries: dict["Runner", "Summary"]) -> None:
    from wordfoil.attacks.engine.provenance import stand_ins
    from wordfoil.attacks.substitutes.places import on_unplaced
    from wordfoil.study.runs.attacking import why_skipped

    if not summaries:
        return
    headers = ("Attack", "Run", "Texts", "Skipped", "Success", "Queries", "Words changed", "Time")
    rows = [_row(runner.identity.attacker, summary) for runner, summary in summaries.items()]
    print_table(headers, rows, tight=True)
    click.echo("\nQueries and time are means per attacked text, and words changed per success.")
    click.echo(why_skipped(summaries.values()))
    for runner, summary in summaries.items():
        name = runner.identity.attacker
        for reason, _ in summary.refused.most_common(1):
            click.echo(
                f"Replies refused in {name}: {summary.refused.total():,}. "
                f"The commonest reason: {reason!r}"
            )
        if summary.unanswered:
            click.echo(
                f"Queries in {name} for which the victim named no class: {summary.unanswered:,}."
            )
        if summary.unplaced:
            click.echo(f"{name}: {on_unplaced(summary.unplaced)}")
        if used := stand_ins(runner.identity.resources):
            click.echo(f"Stand-ins in {name}: {'; '.join(used)}.")


def _row(name: str, summary: "Summary") -> list[str]:
    attacked = summary.texts - summary.skipped
    return [
        name,
        str(summary.run_id),
        f"{summary.texts:,}",
        f"{summary.skipped:,}",
        _formatted(summary.successes / attacked if attacked else None, "{:.1%}"),
        _formatted(summary.queries, "{:,.1f}"),
        _formatted(summary.substitution_rate, "{:.1%}"),
        _formatted(summary.seconds, "{:,.1f} s"),
    ]


def _formatted(value: float | None, form: str) -> str:
    return "-" if value is None else form.format(value)

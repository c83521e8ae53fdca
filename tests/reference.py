"""Writes the manual's pages on settings and commands from the code: ``make docs``."""

import inspect
from itertools import groupby
from pathlib import Path

import click

from wordfoil.cli import main
from wordfoil.settings.group import described
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.editor import Condition
from wordfoil.study.design.settings.file import toml_value
from wordfoil.study.questions.kinds import BUILT_IN
from wordfoil.study.questions.own import CustomCriterion
from wordfoil.study.questions.survey import SurveyQuestion

DOCS = Path(__file__).resolve().parents[1] / "docs"
SETTINGS_OPENING = """# Settings

The keys of `study.toml`, with their defaults. `--set KEY=VALUE` overrides one for a command, as in
`--set attacks.beam.k=5`. `[recruitment.sentiment]` and the other criteria take the keys of
`[recruitment.edit]`. `make docs` writes this page from the code.
"""
ENVIRONMENT = """
## Environment variables

| Variable | Meaning |
|---|---|
| `WORDFOIL_DATABASE` | A PostgreSQL URL, in place of `database`. |
| `WORDFOIL_CACHE` | The folder for downloaded word lists and research data. |
| `WORDFOIL_DATA` | A folder with your own copies of the [public data](figures.md#the-data). |
| `WORDFOIL_DEVICE` | `cpu` keeps models off the GPU. |
| `WORDFOIL_DOWNLOADS` | `off` stops downloads of word lists, research data and LanguageTool. |
| `WORDFOIL_VICTIM_TOKEN` | Sent as a bearer token to a victim that is an HTTP endpoint. |
| `WORDFOIL_SECOND_VICTIM_TOKEN` | The same for `report.second_victim` on another server. |
| `WORDFOIL_PROLIFIC_TOKEN` | Your API token, with which the dashboard drafts studies on Prolific. |
| `WORDFOIL_PROLIFIC_URL` | Another address for Prolific's API, such as a stand-in's. |
| `WORDFOIL_LLM_KEY` | The key for `llm.url`. [A role elsewhere](llms.md#keys) has its own. |
"""
COMMANDS_OPENING = """# Commands

A mistake in the input exits with 2 and one message. `make docs` writes this page from the code.
"""


def cell(text):
    return " ".join(text.split()).replace("|", "\\|")


def tables():
    """The groups of settings, and then those of which a study may have any number."""
    rows = sorted(described(Settings()), key=lambda row: "." in row[0])
    yield from groupby(rows, lambda row: row[0].rpartition(".")[0])
    named = {"conditions": Condition, "rating.custom": CustomCriterion, "survey": SurveyQuestion}
    for table, group in named.items():
        yield f"{table}.NAME", described(group.model_construct(question=None))


def settings_page():
    lines = [SETTINGS_OPENING]
    for table, rows in tables():
        if table.removeprefix("recruitment.") in BUILT_IN:
            continue
        lines += [f"## {table or 'Top level'}\n", "| Key | Default | Meaning |", "|---|---|---|"]
        for key, value, meaning in rows:
            name = key.rpartition(".")[2]
            default = "" if value is None else f"`{cell(toml_value(value))}`"
            lines.append(f"| `{name}` | {default} | {cell(meaning)} |")
        lines.append("")
    return "\n".join(lines).rstrip() + "\n" + ENVIRONMENT


def commands_page():
    lines, root = [COMMANDS_OPENING], click.Context(main)
    for name in main.list_commands(root):
        command = main.get_command(root, name)
        context = click.Context(command, **main.context_settings)  # a command keeps its first -h
        usage = " ".join(command.collect_usage_pieces(context)[1:])
        lines += [f"## wordfoil {name} {usage}".rstrip() + "\n", inspect.cleandoc(command.help), ""]
        options = [
            p.get_help_record(context) for p in command.params if isinstance(p, click.Option)
        ]
        if options:
            lines += ["| Option | Meaning |", "|---|---|"]
            lines += [f"| `{cell(flag)}` | {cell(meaning)} |" for flag, meaning in options] + [""]
    return "\n".join(lines)


PAGES = {"settings.md": settings_page, "commands.md": commands_page}

if __name__ == "__main__":
    for page, write in PAGES.items():
        (DOCS / page).write_text(write(), encoding="utf-8")

"""Commands that are killed, and then run again."""

import signal
import subprocess
import sys

import pytest

from tests.crowd import tiny
from wordfoil.leftovers import draft_folder

KILLED_AT = """
import os, signal, sys, {module} as module
module.{name} = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
from wordfoil.cli import main
main(sys.argv[1:])
"""


def killed_at(place, *arguments):
    module, _, name = place.partition(":")
    code = KILLED_AT.format(module=module, name=name)
    done = subprocess.run([sys.executable, "-c", code, *map(str, arguments)], check=False)
    assert done.returncode == -signal.SIGKILL


@pytest.mark.parametrize("on_postgres", [False, True])
def test_init_takes_over_its_own_leftovers_and_nothing_else(
    tmp_path, wordfoil, request, on_postgres
):
    (texts := tmp_path / "texts.csv").write_text("text,label\nso good,1\nso bad,0")
    database = request.getfixturevalue("new_database")() if on_postgres else ""
    folder = tmp_path / "study"
    init = ("init", folder, "--texts", texts, "--victim", tiny.NAME, f"--set=database={database}")
    killed_at("wordfoil.study.creation:prepare_pool", *init)

    (own := folder / "notes.txt").write_text("mine")
    assert "not empty" in wordfoil(*init, exit_code=2).output
    own.unlink()
    assert "with 2 texts" in wordfoil(*init).output
    assert list(folder.glob("unfinished*")) == []
    assert "not empty" in wordfoil(*init, exit_code=2).output


def test_what_a_killed_backup_leaves_is_in_plain_sight_until_the_next(
    sqlite_lab, tmp_path, wordfoil
):
    out = tmp_path / "copies"
    arguments = ("backup", sqlite_lab().folder, "--to", out / "one")
    killed_at("shutil:copy2", *arguments)
    files = [path for path in out.rglob("*") if path.is_file() and path.stat().st_size]
    assert files and all("/unfinished-" in str(path) and "/." not in str(path) for path in files)
    wordfoil(*arguments)
    assert list(out.rglob("unfinished*")) == []


def test_a_killed_export_leaves_nothing_where_it_was_to_be_published(
    sqlite_lab, tmp_path, wordfoil
):
    folder, public = sqlite_lab().folder, tmp_path / "public"
    public.mkdir()
    arguments = ("export", folder, public / "data")
    killed_at("wordfoil.study.exchange.formats.own_writer:_with_examples", *arguments)
    assert list(public.iterdir()) == []
    assert list(folder.glob("unfinished-export-*"))
    wordfoil(*arguments)
    assert [*public.rglob("unfinished*"), *folder.glob("unfinished*")] == []


def test_a_draft_that_is_in_use_is_left_alone(tmp_path):
    with draft_folder(tmp_path, "export") as first, draft_folder(tmp_path, "export"):
        assert first.is_dir()

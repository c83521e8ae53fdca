"""The systemd unit, which is checked and never started."""

import shlex
import subprocess
import sys

import pytest

from tests.crowd.studies import PLAIN, Lab, reviews
from tests.programs import program


@pytest.fixture
def folder(tmp_path, monkeypatch):
    made = tmp_path / 'my "100%n" $HOME stüdy [2]'
    Lab(made, reviews(2), PLAIN).close()
    monkeypatch.chdir(made)
    return made


def values(folder):
    lines = (folder / "wordfoil.service").read_text(encoding="utf-8").splitlines()
    return dict(line.split("=", 1) for line in lines if "=" in line)


def test_the_unit_has_this_installations_paths_whatever_they_hold(wordfoil, folder):
    program("caddy")
    output = wordfoil("service", ".", "--domain", "Bücher.test").output
    copy = next(line for line in output.splitlines() if "sudo cp" in line)
    assert shlex.split(copy)[2] == str(folder / "wordfoil.service")
    unit = values(folder)
    assert shlex.split(unit["ExecStart"].replace("%%", "%").replace("$$", "$")) == [
        *(sys.executable, "-P", "-m", "wordfoil", "serve", str(folder)),
        *("--port", "8000", "--domain", "xn--bcher-kva.test"),
    ]
    assert (unit["User"], unit["AmbientCapabilities"]) == (folder.owner(), "CAP_NET_BIND_SERVICE")

    # systemd refuses some names for the unit's own folder.
    copy = folder.parent / "wordfoil.service"
    copy.write_bytes((folder / copy.name).read_bytes())
    verify = [program("systemd-analyze"), "verify", copy]
    said = subprocess.run(verify, capture_output=True, text=True, check=True)
    assert "wordfoil.service" not in said.stderr
    read = subprocess.run(
        verify, capture_output=True, text=True, env={"SYSTEMD_LOG_LEVEL": "debug"}
    )
    assert f"WorkingDirectory: {folder}\n" in read.stdout


def test_tokens_go_to_a_private_file_that_keeps_what_it_had(wordfoil, folder, monkeypatch):
    variables = folder / "environment"
    variables.write_text("# mine\nWORDFOIL_DEVICE=cpu")
    monkeypatch.setenv("WORDFOIL_DEVICE", "other")
    monkeypatch.setenv("WORDFOIL_PROLIFIC_TOKEN", token := 'a "b" $c\\')
    monkeypatch.setenv("UNRELATED_TOKEN", "private")
    output = wordfoil("service", folder).output
    first = variables.read_text()
    again = wordfoil("service", folder, "--port", 8001).output
    assert "Copied" not in again
    assert "another value for WORDFOIL_DEVICE than" in again
    assert variables.read_text() == first
    assert variables.stat().st_mode & 0o777 == 0o600
    show = '. ./environment; printf %s "$WORDFOIL_DEVICE|$WORDFOIL_PROLIFIC_TOKEN|$UNRELATED_TOKEN"'
    assert subprocess.check_output(["/bin/sh", "-c", show], env={}, text=True) == f"cpu|{token}|"
    assert token not in output + str(values(folder))
    assert values(folder)["ExecStart"].endswith("--port 8001")
    assert "AmbientCapabilities" not in values(folder)


def test_a_path_that_would_add_a_line_to_the_unit_is_refused(wordfoil, folder):
    moved = folder.rename(folder.parent / "study\nUser=root")
    assert "plain name" in wordfoil("service", moved, exit_code=2).output
    assert not (moved / "wordfoil.service").exists()

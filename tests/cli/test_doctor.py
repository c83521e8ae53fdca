import os
import re
import sys

import pytest

from wordfoil.models.runtime import precision


def line(output, subject):
    return next(row for row in output.splitlines() if row[8:].startswith(subject))


@pytest.fixture
def study(wordfoil, tmp_path, monkeypatch):
    """Make a study whose victim is a function."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("WORDFOIL_CACHE", str(tmp_path / "cache"))
    (tmp_path / "doctored.py").write_text("f = lambda texts: [[0.1, 0.9]] * len(texts)")
    rows = "".join(f"{'word ' * count}end,1\n" for count in (2, 9, 40))
    (tmp_path / "texts.csv").write_text(f"text,label\n{rows}")

    def make(*settings):
        options = [f"--set={setting}" for setting in ("report.grammar=false", *settings)]
        wordfoil("init", "s", "--texts", "texts.csv", "--victim", "doctored:f", *options)
        return "s"

    return make


def test_it_says_what_is_missing_and_how_to_get_it(wordfoil, study, monkeypatch, tmp_path):
    import pooch

    folder = study("resources.similarity=nobody/nothing", "resources.wordnet=nowhere.zip")
    monkeypatch.delenv("WORDFOIL_DOWNLOADS")
    monkeypatch.setattr(pooch, "retrieve", lambda *_, **__: pytest.fail("downloaded"))
    output = wordfoil("doctor", folder).output
    assert re.match("ok .* doctored:f", line(output, "Victim"))
    assert re.match("missing .* wordfoil doctor s --download", line(output, "Similarity"))
    assert re.match("missing .* wordfoil doctor s --download", line(output, "Synonyms"))
    assert re.match("missing .* cannot read nowhere.zip", line(output, "WordNet"))
    assert "WORDFOIL_DOWNLOADS" not in os.environ


@pytest.mark.parametrize(
    ("seconds", "advice"),
    [(4, "editor.max_active = 7 "), (31, 'editor.saliency = "original"'), (0, "any crowd")],
)
def test_it_suggests_a_cap_from_the_median_text(wordfoil, study, monkeypatch, seconds, advice):
    monkeypatch.setattr(precision, "saliency_seconds", lambda *_: seconds)
    output = wordfoil("doctor", study()).output
    assert "(10 words)" in output
    assert advice in output


def test_it_times_the_default_victim(wordfoil, real_victim, monkeypatch):
    monkeypatch.setenv("PATH", "")
    output = wordfoil("doctor", "--measure").output
    assert real_victim.revision[:7] in line(output, "Victim")
    assert re.match("missing .* Java 17", line(output, "LanguageTool"))
    for name in ("cloudflared", "caddy"):
        assert re.match(f"missing .* needs {name}.* To install it, ", line(output, name))
    assert re.search(r"^fp32 +\d+\.\d +0\.000$", output, re.MULTILINE)
    assert "With --fast they search in" in output


def test_a_folder_that_is_no_study_is_refused(wordfoil, tmp_path):
    assert "is not a study" in wordfoil("doctor", tmp_path, exit_code=2).output

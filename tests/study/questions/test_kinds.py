"""A kind of question is one module, and the rest of the package asks it."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordfoil
from wordfoil.study.questions.kinds import BUILT_IN

PACKAGE = Path(wordfoil.__file__).parent
REPOSITORY = Path(__file__).parents[3]

NEW_KIND = """
from wordfoil.study.questions.criterion import Criterion


class Suspicion(Criterion):
    name = "suspicion"
    ordered = decides = True
    text = "Has someone tampered with this text?"
    answers = {1: "No", 2: "Perhaps", 3: "Yes"}
    rule = "most of its raters suspected nothing"

    def passes(self, value, label):
        return value == 1


KIND = Suspicion
"""

STUDY_WITH_IT = """
from sqlalchemy import update

from tests.crowd.fixtures import *
from tests.crowd.people import Rater
from tests.report.builder import composed, table
from wordfoil.analysis import load_frames
from wordfoil.study.storage.tables import Example


def test_it(sqlite_lab):
    study = sqlite_lab('rating.criteria=["sentiment", "suspicion"]', "rating.ratings_per_text=1")
    assert "[recruitment.suspicion]" in (study.folder / "study.toml").read_text()
    for attacker, word in (("beam", "show"), ("bae", "rubbish")):
        study.add_run(attacker, word, 2)
    study.execute(update(Example).values(outcome="success"))
    page = Rater(study.researcher(), "/rate/suspicion?preview").begin().page.text
    assert "Has someone tampered" in page and "Perhaps" in page

    for name, judge in (
        ("sentiment", lambda text: 5 if "good" in text else 1),
        ("suspicion", lambda text: 3 if "rubbish" in text else 1),
    ):
        while Rater(study.app, f"/rate/{name}").begin().rate_all(judge):
            pass
    examples = load_frames(study.folder).examples.groupby("attacker")
    assert examples["suspicion"].mean().to_dict() == {"beam": 1, "bae": 3}
    assert examples["valid"].sum().to_dict() == {"beam": 2, "bae": 0}

    document = composed(study.folder, measure=False)
    shares = document.results["criteria"]["suspicion"]["attacks"]["bae"]["shares"]
    assert shares == {"1": 0, "2": 0, "3": 1}
    assert len(table(document, "criterion-suspicion").rows()) == 3
"""


@pytest.mark.long
def test_a_new_kind_takes_one_module_and_one_line(tmp_path):
    questions = shutil.copytree(PACKAGE, tmp_path / "wordfoil") / "study" / "questions"
    (questions / "suspicion.py").write_text(NEW_KIND)
    kinds = questions / "kinds.py"
    kinds.write_text(kinds.read_text().replace('"label")', '"label", "suspicion")'))
    (tmp_path / "test_it.py").write_text(STUDY_WITH_IT)

    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "test_it.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, REPOSITORY)))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def names_a_criterion(path):
    """Whether a source file or a template has the name of a built-in criterion as a string.

    "label" is also a column nearly everywhere, so it counts only beside the word "criterion".
    """
    source = path.read_text(encoding="utf-8")
    if re.search(r"""criteri\w+["'\]]* *(==|!=|=|in) *[(\[{]?["']label["']""", source):
        return True
    if path.suffix == ".py":
        nodes = ast.walk(ast.parse(source))
        strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
    else:
        strings = set(re.findall(r"""["'.](\w+)""", source))
    return not strings.isdisjoint(BUILT_IN.keys() - {"label"})


def test_at_most_three_other_files_name_a_built_in_criterion():
    sources = [path for kind in ("py", "html", "js") for path in PACKAGE.rglob(f"*.{kind}")]
    naming = [path.relative_to(PACKAGE) for path in sources if names_a_criterion(path)]
    assert Path("study/questions/meaning.py") in naming
    others = [path for path in naming if not {"questions", "migrations"} & set(path.parts)]
    assert len(others) <= 3, others

"""The guided set-up, without a browser."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from threading import Event

import pytest
from werkzeug.test import Client

from tests.crowd import tiny
from tests.crowd.forms import fill, form_with, mistakes
from tests.crowd.people import Browser, Worker
from tests.crowd.server import until
from wordfoil.models.victims.heads import NeedsLabel
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Original, Participant
from wordfoil.webapp.setup import victim
from wordfoil.webapp.setup.app import Guide

CSV = "review;stars\n" + "".join(
    f"The film was {('bad', 'good')[n % 2]} on day {n};{n % 2 + 1}\n" for n in range(24)
)


class Researcher(Browser):
    def __init__(self, guide):
        self.target, self.client, self.csrf = guide, Client(guide), ""
        self.page = self.get(guide.link)

    def go(self, step):
        self.page = self.get(f"/setup/{step}")
        return self.page

    def fill(self, changes):
        self.page = fill(self, self.page, changes)
        return self._waited()

    def upload(self, content=CSV, name="reviews.csv"):
        self.go("texts")
        data = content.encode() if isinstance(content, str) else content
        return self.fill({"file": (BytesIO(data), name)})

    def to_labels(self, content=CSV, **columns):
        self.upload(content)
        self.fill({"text": "1", "label": "2"} | columns)
        return self.fill({"which": "given"})

    def to_design(self):
        self.to_labels()
        return self.fill({"label-0": "0", "label-1": "1"})

    def create(self):
        self.page = self.submit("/setup/plan/create")
        return self._waited()

    def _waited(self):
        if self.page.path == "/setup/waiting":
            until(lambda: self.go("waiting").path != "/setup/waiting")
        return self.page


@pytest.fixture
def guide(tmp_path):
    (tmp_path / "uploads").mkdir()
    made = Guide(tmp_path / "study", tmp_path / "uploads", {"victim.name": tiny.NAME})
    yield made
    made.close()


@pytest.fixture
def me(guide):
    return Researcher(guide)


def originals(folder):
    with open_study(folder) as study, study.session() as session:
        return [
            (row.text, row.context, row.label) for row in session.query(Original).order_by("id")
        ]


def test_only_the_link_lets_anyone_in(guide, me):
    stranger = Client(guide)
    assert stranger.get("/healthz").status_code == 200
    for path in ("/", "/setup", "/setup?key=", "/setup?key=é", "/setup/texts", "/admin", "/edit"):
        assert stranger.get(path).status_code == 403
    assert stranger.post("/setup/texts/file").status_code == 403
    assert me.request("POST", "/setup/texts/file").status == 400  # without its form's token
    assert me.go("plan").path == "/setup/texts"

    me.to_design()
    me.fill({"design": "machines"})
    assert me.create().path == "/admin/"
    assert stranger.get("/setup/plan").location == "/admin/"
    assert stranger.get("/admin/").location == "/admin/login"
    assert me.go("texts").path == "/admin/"


def test_it_makes_the_study_that_init_makes(guide, me, wordfoil, tmp_path):
    page = me.to_labels()
    assert [form_with(page, "label-0")[1][f"label-{n}"] for n in (0, 1)] == [["0"], ["1"]]
    me.fill({"label-0": "0"})
    page = me.fill({"design": "published"})
    workers = int(re.search(r"you need (\d+) workers", page.text)[1])
    assert "a difference of 50 points, and not for the usual 15" in page.text
    assert f"(0 of {workers} finished)" in me.create().text
    assert Worker(guide.state.app).begin().state["attempt"]
    assert list(guide.state.uploads.iterdir()) == []

    (tmp_path / "reviews.csv").write_text(CSV)
    flags = f"--texts={tmp_path / 'reviews.csv'}", f"--victim={tiny.NAME}"
    wordfoil("init", tmp_path / "typed", *flags, "--label-map=1=negative,2=positive")
    for name in ("study.toml", "practice.toml", "consent/edit.md"):
        assert (tmp_path / "study" / name).read_text() == (tmp_path / "typed" / name).read_text()
    assert originals(tmp_path / "study") == originals(tmp_path / "typed")


@pytest.mark.parametrize(
    ("design", "participants", "conditions", "said"),
    [
        ("conditions", "all", ["colours", "plain"], "between two conditions"),
        ("rating", "raters", [], "To rate 24 texts"),
        ("machines", "none", [], "Nobody"),
        ("weaknesses", "none", [], "looks for weak slices by class and length"),
    ],
)
def test_each_design_gives_its_settings(guide, me, design, participants, conditions, said):
    me.to_design()
    guide.state.forms["plan"] = {"points": ["60"]}  # few workers are quick to simulate
    attacks = [] if design == "conditions" else ["beam"]
    assert said in me.fill({"design": design, "noun": "<tweet>", "attacks": attacks}).text
    page = me.create()
    settings = read_settings(guide.state.folder / "study.toml")
    assert (settings.participants, list(settings.conditions)) == (participants, conditions)
    assert settings.task.noun == "<tweet>"
    assert participants == "none" or said in me.get("/admin/plan").text
    assert ("Where does the victim break?" in page.text) == (design == "weaknesses")
    assert ("Editing" in page.text) == (participants == "all")
    assert ("Rating: sentiment" in page.text) == (participants != "none")


@pytest.mark.parametrize("is_open_elsewhere", [False, True])
def test_once_the_server_stops_the_database_file_holds_everything(
    guide, me, tmp_path, is_open_elsewhere
):
    me.to_design()
    me.fill({"design": "class"})
    guide.state.overrides |= {"lesson.attacks": []}
    me.create()
    database = guide.state.folder / "study.db"
    with open_study(guide.state.folder) as study, study.session() as session:
        session.add(Participant(pseudonym="late", role="editor"))
        session.commit()
    with closing(sqlite3.connect(database)) as other:
        if is_open_elsewhere:
            other.execute("SELECT 1 FROM participants").fetchall()
        guide.close()
        assert database.with_name("study.db-wal").exists() == is_open_elsewhere
        copy = shutil.copy(database, tmp_path / "copy.db")
    with closing(sqlite3.connect(copy)) as alone:
        assert alone.execute("SELECT pseudonym FROM participants").fetchall() == [("late",)]


def test_a_class_needs_no_plan_and_opens_on_the_teachers_page(guide, me):
    guide.state.overrides |= {"lesson.attacks": [], "rating.texts_per_rater": 5}
    me.to_design()
    outline = me.fill({"design": "class"}).text
    assert f"wordfoil serve {guide.state.folder} --lan" in outline
    assert "rates up to 5" in outline and "--lan" in outline
    assert "Open the projector" in me.create().text
    settings = read_settings(guide.state.folder / "study.toml")
    assert (settings.participants, settings.rating.criteria) == ("class", ["sentiment"])
    assert "Run the lesson" in me.get("/admin/").text


def test_pairs_with_labels_left_out_and_classes_renamed(guide, me):
    rows = [
        {"claim": f"It was {word} on day {n}", "verdict": label, "source": f"Report {n}"}
        for n in range(8)
        for label, word in enumerate(["bad", "there", "good"])
    ]
    page = me.upload(json.dumps(rows), "отзывы.json")
    assert "отзывы.json" in page.text
    assert '<td dir="auto">0</td>' in page.text
    me.fill({"text": "1", "label": "2", "context": "3"})
    me.fill({"which": "given"})
    labels = {"label-0": "0", "label-1": "skip", "label-2": "1"}
    me.fill(labels | {"class-0": "refuted", "class-1": "upheld"})
    assert "with 16 texts" in me.fill({"design": "rating"}).text
    me.create()
    settings = read_settings(guide.state.folder / "study.toml")
    assert settings.task.labels == ["refuted", "upheld"]
    assert settings.editor.texts_per_task[:2] == [0, 0]
    assert originals(guide.state.folder)[1] == ("It was good on day 0", "Report 0", 1)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "reviews.csv is empty"),
        (b"%PDF-1.7\n%\xb5\x8d\x81\n", "reviews.csv is not text"),
        (b"A fine film\nA dull film\n", "only one column"),
        ("a,b\n".encode("utf-16-le"), 'Save it as UTF-8 (in Excel, "CSV UTF-8").'),
    ],
)
def test_a_bad_file_is_explained_by_its_own_name(guide, me, content, said):
    [(field, problem)] = mistakes(me.upload(content)).items()
    assert field == "file"
    assert said in problem
    assert str(guide.state.uploads) not in problem
    assert mistakes(me.upload()) == {}


def test_a_cure_is_a_box_to_tick_and_not_a_flag(me):
    me.upload(
        "stars,review\n"
        + "1,It was bad\n2,It was good\n" * 3
        + "2,Good, very good\n1,It was good\n"
    )
    problem = mistakes(me.fill({"text": "2", "label": "1"}))["columns"]
    assert "reviews.csv" in problem
    assert "--" not in problem
    me.fill({"join": "yes"})
    me.fill({"which": "given"})
    problem = mistakes(me.fill({"label-0": "0", "label-1": "1"}))["labels"]
    assert problem.startswith("4 rows cannot be used")
    assert problem.endswith("Correct them.")
    assert me.fill({"drop": "yes"}).path == "/setup/design"


def test_a_table_is_picked_and_its_unusable_rows_left_out(guide, me):
    rows = [{"text": f"A {w} film", "label": n} for n, w in enumerate(["bad", "good"])]
    tables = {"train": rows[:1], "test": [*rows, {"text": "", "label": 1}]}
    assert "holds several tables" in me.upload(json.dumps(tables), "all.json").text
    assert "A good film" in me.fill({"split": "test"}).text
    problem = mistakes(me.fill({"text": "1", "label": "2"}))["columns"]
    assert "all.json, table 'test', row 3: the text is missing" in problem
    assert me.fill({"drop": "yes"}).path == "/setup/victim"
    assert len(guide.state.found.rows) == 2


def test_mistakes_stand_beside_their_field_and_keep_what_was_typed(me):
    me.upload()
    assert list(mistakes(me.fill({"label": ""}))) == ["label"]
    assert list(mistakes(me.fill({"label": "1"}))) == ["columns"]
    me.to_labels()
    assert list(mistakes(me.fill({"label-1": ""}))) == ["label-1"]
    assert list(mistakes(me.fill({"label-0": "skip", "label-1": "skip"}))) == ["labels"]
    assert list(mistakes(me.fill({"class-1": "NEGATIVE"}))) == ["names"]
    me.fill({"label-0": "0", "label-1": "1", "class-1": "positive"})
    page = me.fill({"design": "conditions", "conditions": "plain", "title": "Mine"})
    assert list(mistakes(page)) == ["conditions"]
    assert list(mistakes(me.fill({"design": "published", "attacks": []}))) == ["attacks"]
    assert list(mistakes(me.fill({"attacks": "beam", "noun": " "}))) == ["noun"]
    me.fill({"noun": "review"})
    for points in ("0", "nan", "many"):
        assert list(mistakes(me.fill({"points": points}))) == ["points"]
    assert "detect 60 points" in me.fill({"points": "60"}).text
    assert form_with(me.go("design"), "title")[1]["title"] == ["Mine"]


def test_going_back_undoes_only_what_a_change_spoils(me):
    me.to_design()
    me.fill({"design": "machines", "title": "Mine"})
    me.go("texts")
    me.fill({"text": "1"})
    assert me.go("plan").path == "/setup/plan"
    me.upload(CSV.replace("film", "play"))
    assert me.go("plan").path == "/setup/texts"
    assert form_with(me.to_design(), "title")[1]["title"] == ["Mine"]


def test_a_form_names_no_code_folder_or_server(me, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(victim, "tried", lambda *_: pytest.fail("it was loaded"))
    me.upload()
    me.fill({"text": "1"})
    for name in (tiny.NAME, "uploads", "./uploads", str(tmp_path), "~", "http://x", "llm", ""):
        problem = mistakes(me.fill({"which": "hub", "name": name}))["name"]
        assert problem.endswith("wordfoil new DIR --victim NAME")


def test_slow_work_shows_progress_and_a_second_click_adds_none(me, monkeypatch):
    go_on, calls, tried = Event(), [], victim.tried

    def slowly(*arguments, **more):
        calls.append(arguments[-1]("Trying the victim", 30, 100))
        go_on.wait(60)
        return tried(*arguments, **more)

    monkeypatch.setattr(victim, "tried", slowly)
    me.upload()
    page = me.fill({"text": "1"})
    for _ in range(2):
        assert fill(me, page, {"which": "given"}).path == "/setup/waiting"
        until(lambda: calls)
        assert "Trying the victim: 30 of 100" in me.go("waiting").text
    assert me.go("texts").path == "/setup/waiting"
    go_on.set()
    until(lambda: "Which label is which class?" in me.go("waiting").text)
    assert len(calls) == 1


def test_a_model_of_several_labels_is_asked_which_one(me, monkeypatch):
    chosen = []

    def several_labels(source, found, labels, overrides, progress, load):
        chosen.append(overrides.get("victim.label"))
        error = NeedsLabel("victim.label", "Name one.")
        error.labels = ["toxic", "insult"]
        raise error

    monkeypatch.setattr(victim, "tried", several_labels)
    me.upload()
    me.fill({"text": "1"})
    assert "Which one matters?" in me.fill({"which": "hub", "name": "ours/toxic"}).text
    me.fill({"one_label": "insult"})
    me.fill({"one_label": "insult", "name": "ours/another"})
    assert chosen == [None, "insult", None]


def test_a_failing_victim_is_explained(me):
    page = me.to_labels(CSV.replace("day 0", "day kaput"))
    assert "the victim fell over" in "".join(mistakes(page).values())


def test_a_folder_that_was_taken_meanwhile_is_left_alone(guide, me, wordfoil):
    me.to_design()
    me.fill({"design": "machines"})
    guide.state.folder.mkdir()
    (guide.state.folder / "study.toml").write_text('title = "Another"')
    assert "is not empty" in mistakes(me.create())["create"]
    assert "a study already" in wordfoil("new", guide.state.folder, exit_code=2).output
    (guide.state.folder / "study.toml").unlink()
    assert me.create().path == "/admin/"


def test_the_set_up_signs_in_only_the_browser_that_made_the_study_and_only_once(guide, me):
    earlier = Researcher(guide)
    me.to_design()
    me.fill({"design": "machines"})
    assert me.create().path == "/admin/"
    spent = guide.state.sign_in
    for other in (earlier, Researcher(guide)):
        assert [other.get(path).path for path in (guide.link, "/setup")] == ["/admin/login"] * 2
        assert other.get(spent).status == 403
    assert me.get("/setup").path == "/admin/"
    me.submit("/admin/logout")
    for path in ("/setup", "/setup/waiting", guide.link, spent):
        me.get(path)
        assert me.get("/admin/").path == "/admin/login"


def test_a_sign_in_that_the_set_up_never_handed_over_lapses_with_the_first_by_password(guide, me):
    me.to_design()
    me.fill({"design": "machines"})
    me.client.post("/setup/plan/create", data={"csrf_token": me.csrf})
    until(lambda: guide.state.app)
    me.get("/admin/login")
    password = guide.state.app.extensions["wordfoil"].secrets.admin_password
    assert me.submit("/admin/login", password=password).path == "/admin/"
    me.submit("/admin/logout")
    assert me.get("/setup").path == "/admin/login"

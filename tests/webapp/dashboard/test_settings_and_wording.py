"""Changing a study's files in the browser."""

import tomllib

import pytest

from tests.crowd import tiny
from tests.crowd.forms import fill, form_with, mistakes
from tests.crowd.people import Rater, Worker
from wordfoil.settings.group import described
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.file import read_settings
from wordfoil.study.design.settings.saving import with_values
from wordfoil.webapp.dashboard.setting_fields import USUAL, fields_of, sections

CONSENT, PRACTICE = "/admin/wording/page/consent/edit.md", "/admin/wording/practice/sentiment"


@pytest.fixture
def study(sqlite_lab):
    return sqlite_lab()


@pytest.fixture
def admin(study):
    return study.researcher()


def change(admin, section, changes, **pressed):
    return fill(admin, admin.get(f"/admin/settings/{section}".rstrip("/")), changes, **pressed)


def stored(study):
    return read_settings(study.folder / "study.toml")


def test_every_setting_has_a_field_that_reads_what_it_shows():
    settings = Settings()
    fields = {f.key: f for section in sections(settings) for f in fields_of(settings, section)}
    single = {key for key, value, _ in described(settings) if not isinstance(value, dict)}
    unasked = ("recruitment.meaning", "recruitment.detection", "recruitment.label")
    assert fields.keys() == {key for key in single if not key.startswith(unasked)}
    assert [key for key in USUAL if fields[key].kind == "fixed"] == []
    for field in fields.values():
        assert field.kind == "fixed" or field.read(field.written) == field.value


def test_saving_an_untouched_form_changes_nothing(sqlite_lab):
    study = sqlite_lab(
        'conditions.a={instructions="One\\n\\nTwo\\n", editor={texts_per_task=[0, 0, 1, 1]}}',
        'survey.q={question="How?", scale=["", "So-so", ""]}',
    )
    admin, before = study.researcher(), (study.folder / "study.toml").read_text()
    for section in ("usual", "conditions.a", "survey.q", *sections(stored(study))):
        page = admin.get(f"/admin/settings/{section}" if section != "usual" else "/admin/settings")
        action, values = form_with(page, "version")
        assert "Nothing had changed" in admin.request("POST", action, data=values).text
    assert (study.folder / "study.toml").read_text() == before


def test_saving_changes_only_the_values(study, admin):
    path = study.folder / "study.toml"
    before = "# Ours.\n" + path.read_text().replace("max_active = 0", "max_active = 0  # ask Kim")
    path.write_text(before)
    title = 'A "quoted" \\ <title>'
    changes = {"title": title, "editor.max_active": "4", "editor.texts_per_task": "0 0, 1,3"}
    assert "in force now" in change(admin, "", changes).text
    lines = zip(before.split("\n"), path.read_text().split("\n"), strict=True)
    assert [new for old, new in lines if old != new][1:] == [
        "texts_per_task = [0, 0, 1, 3]",
        "max_active = 4  # ask Kim",
    ]
    assert title in admin.get("/admin/").text
    assert "start the server again" in change(admin, "editor", {"editor.candidates": "9"}).text


def test_a_comment_stays_with_the_heading_below_it(tmp_path):
    path = tmp_path / "study.toml"
    first, last = "# The first arm\n[conditions.a]\nweight = 1\n", "# Ask Kim\n# first\n[rating]\n"
    path.write_text(f"seed = 1\n\n{first}\n{last}")
    assert with_values(path, {}) == path.read_text()
    assert with_values(path, {"conditions.a": None, "no.such": None}) == f"seed = 1\n\n{last}"
    text = with_values(path, {"conditions.a.editor.keep": "confirmed", "rating.practice": False})
    assert first in text
    assert f"\n\n{last}practice = false" in text
    assert tomllib.loads(text)["conditions"]["a"]["editor"] == {"keep": "confirmed"}


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [
        ("editor.max_active", "some", "Give a whole number."),
        ("editor.min_iterations", "0", "greater than or equal to 1"),
        ("editor.texts_per_task", "1, 2", "Give at least 4."),
        ("editor.texts_per_task", "0, 0, 0, 0", "nothing to do"),
        ("rating.criteria", [], "Give at least 1."),
        ("recruitment.bonus", "nan", "This"),
        ("server.public_url", "example.org", "must start with https://"),
        ("task.noun", " ", "Please fill this in."),
    ],
)
def test_a_mistake_stands_beside_its_field(study, admin, key, value, said):
    before = stored(study)
    page = change(admin, "", {"title": "Kept", key: value})
    assert said in mistakes(page)[key]
    assert form_with(page, "title")[1]["title"] == ["Kept"]
    assert stored(study) == before


def test_a_form_cannot_name_code_a_file_or_a_server(study, admin):
    before = stored(study)
    for key in (
        *("victim.name", "database", "report.second_victim", "report.grammar_server", "llm.url"),
        *("resources.synonyms", "attacks.frugal.train", "recruitment.prolific_keys", "llm.folder"),
    ):
        section = key.partition(".")[0] if "." in key else "general"
        action, values = form_with(admin.get(f"/admin/settings/{section}"), "version")
        assert key not in values
        admin.request("POST", action, data=values | {key: f"{tiny.NAME}2", f"was:{key}": ""})
    assert stored(study) == before
    assert admin.get("/admin/wording/page/secrets.toml").status == 404


def test_an_edit_made_meanwhile_is_noticed_and_kept(study, admin):
    page = admin.get("/admin/settings")
    study.edit_settings("task.noun=tweet")
    page = fill(admin, page, {"title": "Mine"})
    assert (page.status, stored(study).title) == (409, Settings().title)
    fill(admin, page, {"version": form_with(page, "version")[1]["version"]})
    assert (stored(study).title, stored(study).task.noun) == ("Mine", "tweet")


def test_with_data_a_change_is_explained_first(study, admin):
    Worker(study.app).begin().flip_all()
    page = change(admin, "", {"editor.saliency": "off"})
    assert "count as another attacker's" in page.text
    page = fill(admin, page, {"recruitment.bonus": "1"})
    assert "also for work that is done" in page.text
    assert stored(study).editor.saliency == "live"
    fill(admin, page, {"title": "Agreed"})
    assert (stored(study).editor.saliency, stored(study).recruitment.bonus) == ("off", 1)

    page = change(admin, "", {"editor.saliency": "live"})
    assert "Saved" in fill(admin, page, {"editor.saliency": "off", "title": "No matter"}).text
    page = change(admin, "task", {"task.labels": "positive\r\nnegative"})
    assert "data was stored under" in mistakes(page)["task.labels"]


def test_conditions_and_questions_are_added_and_removed(study, admin):
    before = (study.folder / "study.toml").read_text()
    page = admin.get("/admin/settings/new/conditions?name=no+colour")
    fill(admin, page, {"conditions.no-colour.editor.texts_per_task": "0, 0, 0, 1"})
    assert stored(study).arms == {"control": 1, "no-colour": 1}
    for _ in stored(study).arms:
        assert len(Worker(study.app, "/edit").begin().state) > 0
    assert stored(study).under("no-colour").editor.texts_per_task == [0, 0, 0, 1]
    page = change(admin, "conditions.no-colour", {"conditions.no-colour.weight": "1"}, remove="yes")
    assert "still at work" in mistakes(page)[""]
    assert admin.get("/admin/settings/new/survey?name=../x").status == 400

    own = "rating.custom.funny"
    page = admin.get("/admin/settings/new/rating.custom?name=funny")
    page = fill(admin, page, {f"{own}.choices": "No\r\n\r\nYes\r\n"})
    assert list(mistakes(page)) == [f"{own}.question"]
    page = fill(admin, page, {f"{own}.question": "Is it funny?"})
    fill(admin, page, {f"{own}.valid": ""})  # to agree, since a worker has begun
    assert stored(study).rating.custom["funny"].choices == ["No", "Yes"]
    assert "funny" in stored(study).rating.criteria
    page = change(admin, "recruitment.funny", {"recruitment.funny.reward": "2"})
    fill(admin, page, {"recruitment.funny.study_id": ""})
    assert stored(study).recruitment.link("funny").reward == 2
    page = change(admin, own, {f"{own}.valid": ""}, remove="yes")
    fill(admin, page, {f"{own}.valid": ""}, remove="yes")
    after = (study.folder / "study.toml").read_text()
    assert "funny" not in after
    assert [line for line in before.split("\n") if line not in after] == []


def test_consent_is_previewed_saved_and_shown(study, admin):
    path, page = study.folder / "consent/edit.md", admin.get(CONSENT)
    before, [shown] = path.read_text(), form_with(page, "text")[1]["text"]
    assert shown.split() == before.split()
    assert shown.count("\n") == 2 * before.strip().count("\n\n")
    assert "Nothing had changed" in fill(admin, page, {"text": shown}).text
    assert list(mistakes(fill(admin, page, {"text": " "}))) == ["text"]

    ours = "**Ours**, for a {noun}. <script>"
    rendered = b"<strong>Ours</strong>, for a review. &lt;script&gt;"
    assert rendered in admin.submit(f"{CONSENT}?preview", text=ours).content
    assert path.read_text() == before
    fill(admin, page, {"text": ours})
    assert rendered in Worker(study.app).page.content

    late = fill(admin, page, {"text": "From an old tab"})
    assert (late.status, path.read_text()) == (409, f"{ours}\n")
    assert ours in late.text
    assert form_with(late, "text")[1]["text"] == ["From an old tab"]


def test_practice_texts_are_added_and_removed(sqlite_lab):
    study = sqlite_lab("rating.practice=true")
    admin, path = study.researcher(), study.folder / "practice.toml"
    before = tomllib.loads(path.read_text())
    new = {"remove-0": "on", "remove-1": "on", "text-2": 'A "fine" day'}
    page = fill(admin, admin.get(PRACTICE), new)
    assert mistakes(page).keys() == {"why-0", "accept-0"}
    fill(admin, page, {"why-0": "It is glad.", "accept-0": ["4", "5"]})
    ours = {"text": 'A "fine" day', "why": "It is glad.", "accept": [4, 5]}
    assert tomllib.loads(path.read_text()) == before | {"sentiment": [ours]}
    assert path.read_text().startswith("# Raters' practice")
    assert Rater(admin, "/rate/sentiment?preview").begin().view["text"] == ours["text"]

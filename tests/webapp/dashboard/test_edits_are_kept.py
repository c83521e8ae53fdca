"""Saving a form keeps what the file holds, and what someone else has changed meanwhile."""

import random
import tomllib

import pytest

from tests.crowd.forms import fill, form_with, mistakes
from tests.crowd.people import Worker
from wordfoil.study.design.practice_file import Entry, with_entries
from wordfoil.study.design.settings.file import read_settings
from wordfoil.webapp.dashboard.merging import stretches

CONSENT, PRACTICE = "/admin/wording/page/consent/edit.md", "/admin/wording/practice/sentiment"
STRUCTURED = """    Ethics board, file 12

| What | How long |
|---|---|
| Your texts | 10 years |
| Your id | 1 year |

Kim Lee\\
1 High Street
Springfield

> A quotation
> of two lines

1. One
   - and its part

Thank you.
"""
COMMENTED = """# All of our practice.

# From the pilot
[[sentiment]]
text = \"\"\"Awful.
[[sentiment]]
Truly.\"\"\"
accept = [1]  # strict
why = "It is bad."

# Kim wrote this
[[naturalness]]
text = "Fine day."
accept = [5]
why = "It is plain."

# The hard one
[[sentiment]]
text = "Lovely."
# Ask Kim about 4
accept = [4, 5]
why = "It is glad."  # keep it short

# More to come
"""


@pytest.fixture
def study(sqlite_lab):
    return sqlite_lab()


@pytest.fixture
def admin(study):
    return study.researcher()


def save_again(admin, page):
    action, values = form_with(page, "version")
    return admin.request("POST", action, data=values)


def test_a_page_is_saved_as_it_was_written(study, admin):
    path = study.folder / "consent/edit.md"
    path.write_text(STRUCTURED)
    page = admin.get(CONSENT)
    [shown] = form_with(page, "text")[1]["text"]
    fill(admin, page, {"text": shown.replace("Thank you", "Thanks")})
    assert path.read_text() == STRUCTURED.replace("Thank you", "Thanks")
    assert b"<td>10 years</td>" in Worker(study.app).page.content


def test_two_edits_to_a_page_are_both_kept(study, admin):
    path, page = study.folder / "consent/edit.md", admin.get(CONSENT)
    [shown] = form_with(page, "text")[1]["text"]
    path.write_text(path.read_text().replace("18 or older", "21 or older"))
    page = fill(admin, page, {"text": shown.replace("You are invited", "We invite you")})
    assert page.status == 409
    assert "21 or older" in page.text.partition("They wrote")[2].partition("</dl>")[0]
    save_again(admin, page)
    assert "We invite you" in path.read_text() and "21 or older" in path.read_text()
    assert "18 or older" not in path.read_text()


def test_saving_a_practice_text_changes_only_its_value(study, admin):
    path = study.folder / "practice.toml"
    path.write_text(COMMENTED)
    fill(admin, admin.get(PRACTICE), {"why-1": "It is happy."})
    assert path.read_text() == COMMENTED.replace("It is glad.", "It is happy.")


def test_comments_stay_with_their_practice_text_when_others_come_and_go(study, admin):
    path = study.folder / "practice.toml"
    path.write_text(COMMENTED)
    new = {"text-2": "So so.", "accept-2": "3", "why-2": "It is neither."}
    fill(admin, admin.get(PRACTICE), {"remove-0": "on", "text-1": "Grand."} | new)
    kept = COMMENTED[COMMENTED.index("# Kim wrote") :].replace("Lovely", "Grand")
    added = '[[sentiment]]\ntext = "So so."\naccept = [3]\nwhy = "It is neither."\n\n'
    assert path.read_text() == "# All of our practice.\n\n" + kept.replace(
        "# More", f"{added}# More"
    )


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Nothing yet",
        '# Ours\n[[sentiment]]\ntext = "A"\naccept = [1]\nwhy = "B"',
        'sentiment = [{text = "A", accept = [1], why = "B"}]  # Ours\n',
        COMMENTED,
    ],
)
@pytest.mark.parametrize("origins", [[], [None], [None, 0, None], [1, 0, 0, 7]])
def test_any_layout_of_the_practice_file_takes_any_entries(tmp_path, text, origins):
    (path := tmp_path / "practice.toml").write_text(text)
    entries = [
        Entry({"text": f"T{n}", "accept": [2], "why": "W"}, at) for n, at in enumerate(origins)
    ]
    saved = tomllib.loads(with_entries(path, "sentiment", entries))
    assert sorted(saved.pop("sentiment", []), key=lambda one: one["text"]) == [
        e.values for e in entries
    ]
    assert saved.get("naturalness") == tomllib.loads(text).get("naturalness")


def test_two_edits_to_the_practice_are_shown_and_both_kept(study, admin):
    path = study.folder / "practice.toml"
    path.write_text(COMMENTED)
    page = admin.get(PRACTICE)
    theirs = {"why-0": "Their reason.", "text-2": "Theirs.", "accept-2": "3", "why-2": "New."}
    fill(admin, admin.get(PRACTICE), theirs)
    page = fill(admin, page, {"why-0": "My reason.", "text-1": "Mine."})
    assert page.status == 409
    assert "Their reason." in page.text.partition("They wrote")[2].partition("</dl>")[0]
    save_again(admin, page)
    saved = [(one["text"][:5], one["why"]) for one in tomllib.loads(path.read_text())["sentiment"]]
    assert saved == [
        ("Awful", "Their reason."),
        ("Awful", "My reason."),
        ("Mine.", "It is glad."),
        ("Their", "New."),
    ]
    assert '# The hard one\n[[sentiment]]\ntext = "Mine."' in path.read_text()


def test_a_faulty_edit_by_hand_is_not_overwritten(study, admin):
    path, page = study.folder / "practice.toml", admin.get(PRACTICE)
    path.write_text(faulty := COMMENTED.replace("[4, 5]", "[9]"))
    page = fill(admin, page, {"why-0": "Mine."})
    assert "accept may only hold" in mistakes(page)[""]
    assert (form_with(page, "why-0")[1]["why-0"], path.read_text()) == (["Mine."], faulty)


def test_the_settings_form_shows_the_other_value_of_a_field_that_both_changed(study, admin):
    page = admin.get("/admin/settings")
    study.edit_settings("title=Their title", "task.noun=tweet")
    page = fill(admin, page, {"title": "My title"})
    notice = page.text.partition("data-notice")[2].partition("</div>")[0]
    assert "Their title" in notice and "tweet" in notice
    assert notice.count("You changed this too") == 1
    assert form_with(page, "title")[1]["title"] == ["My title"]


def test_editing_a_scale_keeps_its_last_nameless_point(sqlite_lab):
    study = sqlite_lab('survey.q={question="How?", scale=["", "So-so", ""]}')
    admin = study.researcher()
    fill(admin, admin.get("/admin/settings/survey.q"), {"survey.q.scale": "\r\nFair\r\n"})
    assert read_settings(study.folder / "study.toml").survey["q"].scale == ["", "Fair", ""]


def test_a_merge_loses_nothing_that_either_side_wrote():
    chance = random.Random(0)

    def edited(was, who):
        versions = ([[old], [old], [], [f"{who}{old}"], [old, f"{who}{old}"]] for old in was)
        return [one for options in versions for one in chance.choice(options)]

    for _ in range(500):
        was = list(map(str, range(chance.randrange(6))))
        mine, theirs = edited(was, "m"), edited(was, "t")
        parts = list(stretches(was, mine, theirs))
        for side, whole in enumerate((was, mine, theirs)):
            assert [one for part in parts for one in part[side]] == whole
        merged = [one for part in parts for one in part.merged]
        assert set(merged) >= (set(mine) | set(theirs)) - set(was) | (set(mine) & set(theirs))
        assert len(merged) == len(set(merged))
        assert [one for part in stretches(was, was, theirs) for one in part.merged] == theirs

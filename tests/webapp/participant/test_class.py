"""A lesson, from joining to the report."""

import json
import operator
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from tests.crowd import tiny
from tests.crowd.lesson import PROJECTOR, TEACHER, Student, Teacher
from tests.crowd.people import Browser, Participant
from tests.crowd.studies import number_of, reviews
from wordfoil.analysis.data.frames import load_frames
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.lesson import tries
from wordfoil.study.storage import tables
from wordfoil.study.storage.tables import Example, Item, Original, Panel, Rating, Run
from wordfoil.webapp import server

CLASS = (
    "participants=class",
    "lesson.attacks=[]",
    "lesson.texts=2",
    'rating.criteria=["sentiment"]',
)
WITHOUT_MODELS = [
    f"--set=report.{name}=false" for name in ("grammar", "bodega", "perplexity", "parts_of_speech")
]


def teacher_of(study):
    return Teacher(study.app, study.study.secrets().admin_password)


def with_attack(study, word="movie"):
    """Give the study an attack that has flipped every text. Its texts have this word."""
    run_id = study.add_run("beam", word)
    study.execute(update(Run).values(victim=tiny.NAME))
    study.execute(update(Example).filter_by(run_id=run_id).values(outcome="success"))
    return study


def flip(student, mark):
    """Fool the victim with a text that has this mark in it."""
    word = "awful" if student.state["label"] else "great"
    student.check({0: word, 1: word, 2: mark})


def flip_all(student, mark):
    while not student.state.get("ended"):
        flip(student, mark)
        student.move_on()
    return student


def as_labelled(text):
    return 5 if number_of(text) % 2 else 1


def uid_of(study, mark):
    return next(item.uid for item in study.rows(Item) if mark in item.text)


def test_a_lesson_from_joining_to_the_report_and_its_import(lab, wordfoil, tmp_path):
    study = with_attack(lab(*CLASS))
    teacher = teacher_of(study)
    marks = {"Zaphod": "apple", "زينب": "berry", "李小龍": "cherry"}
    ann, bo, cy = (Student(study.app, name) for name in marks)
    twin = Student(study.app, "Zaphod")
    assert ann.state["started"] and ann.state["count"] == 2
    flip_all(ann, "apple")
    flip_all(twin, "apple")
    flip(bo, "berry")  # and never hands it in
    cy.check({1: "cherry"})
    assert "Keep this page open" in ann.reload().text
    assert "People 5 of 6 BeamAttack Machine 2 of 2" in teacher.projected()
    assert "4 students" in teacher.projected()

    first_click = teacher.button("move-on")
    for _ in range(2):
        teacher.send("move-on", **first_click)
    assert [panel.phase for panel in study.rows(Panel)] == ["rating"]
    bo.check({1: "late"}, status=409)
    study.stop()
    for student in (ann, bo, cy, twin, teacher):  # the server has been started again
        student.browser.client.application = study.app
    late = Student(study.app, "Latecomer")

    def judge(text):
        return 6 - as_labelled(text) if "movie" in text else as_labelled(text)

    read = [student.rate_share(judge) for student in (ann, twin, bo, late)]
    assert [len(texts) for texts in read] == [3, 3, 4, 5]
    assert not any("apple" in text for text in read[0] + read[1])
    assert not any("berry" in text for text in read[2])
    assert "Answers given: 15 of 15" in teacher.projected()

    teacher.move_on()
    assert cy.stage == "results" and "on the projector" in cy.reload().text
    assert "on the projector" in Student(study.app, "Later still").page.text
    assert "People 5 of 6 5 of 6 BeamAttack Machine 2 of 2 0 of 2" in teacher.projected()
    assert "at most 4 ratings" in teacher.projected()
    assert not any(typed in teacher.look(PROJECTOR) for typed in (*marks, *marks.values()))
    teacher.allow_all()
    shown = "".join(teacher.projected(f"?example={n}") for n in range(3))
    assert all(typed in shown for typed in ("Zaphod", "apple", "زينب", "berry"))
    for page in ("", "/people", f"/people/{ann.uid}", "/settings", "/downloads", "/rating"):
        teacher.look(f"/admin{page}")

    wordfoil("export", study.folder, tmp_path / "export")
    wordfoil("import", tmp_path / "copy", tmp_path / "export", "--format=wordfoil")
    for folder in (study.folder, tmp_path / "copy"):
        examples = load_frames(folder).examples
        assert examples.groupby("attacker")["valid"].sum().to_dict() == {"beam": 0, "human": 5}
    if not study.study.settings.database:  # a report takes seconds, and is alike on both databases
        wordfoil("report", tmp_path / "copy", *WITHOUT_MODELS)
        report = tmp_path / "copy" / "report"
        cautions = json.loads((report / "results.json").read_bytes())["cautions"]
        assert any("had seen the task, and were not independent" in one for one in cautions)
        assert "Every member" not in (report / "index.html").read_text(encoding="utf-8")
    for path in (tmp_path / "export").iterdir():
        content = path.read_text(encoding="utf-8")
        assert not any(name in content or json.dumps(name) in content for name in marks), path


def test_what_the_teacher_hides_is_neither_shown_nor_rated(lab):
    study = lab(*CLASS, "editor.texts_per_task=[0, 0, 0, 1]")
    teacher = teacher_of(study)
    marks = ("rude", "nasty", "unkind", "polite")
    writers = [flip_all(Student(study.app, f"{mark} name"), mark) for mark in marks]
    waiting = teacher.button("allow-names"), teacher.button("allow-texts")
    for uid in (writers[0].uid, uid_of(study, "rude")):
        teacher.send("decide", hide=uid)
    newcomer = Student(study.app, "unseen name")
    for button in waiting:  # from a page that is out of date
        teacher.send("decide", **button)
    assert "polite name" in teacher.projected()
    assert not re.search("rude|unseen", teacher.look(PROJECTOR))

    teacher.move_on()
    on_screen, stage = newcomer.resume().view, newcomer.stage
    assert on_screen["count"] == 3
    shown, excluded, kept = sorted(marks[1:], key=lambda mark: mark not in on_screen["text"])
    teacher.send("decide", hide=uid_of(study, shown))
    assert newcomer.stage != stage
    newcomer.write("/rating/answer", 409, token=on_screen["token"], value=5)
    newcomer.call(f"/rating/text/{on_screen['token']}", status=409)
    teacher.browser.submit(
        f"/admin/people/{writers[marks.index(excluded)].uid}/exclude", excluded="yes"
    )
    [text] = newcomer.rate_share(as_labelled)
    assert kept in text

    teacher.move_on()
    assert kept in teacher.projected() and "People 1 of 1 1 of 1" in teacher.projected()
    teacher.send("decide", hide=uid_of(study, kept))
    assert not re.search("|".join(marks), teacher.look(PROJECTOR))
    frames = load_frames(study.folder)
    assert frames.hidden == 3
    assert all(f.empty for f in (frames.examples, frames.ratings, frames.iterations))
    teacher.send("decide", allow=uid_of(study, kept))
    assert load_frames(study.folder).examples["valid"].tolist() == [True]


def test_attacks_do_not_count_on_a_text_whose_only_try_is_hidden(lab):
    study = with_attack(lab(*CLASS))
    teacher, student = teacher_of(study), Student(study.app, "Ann")
    for mark in ("rude", "polite"):
        flip(student, mark)
        student.move_on()
    for button, counted in (("hide", "1 of 1"), ("allow", "2 of 2")):
        teacher.send("decide", **{button: uid_of(study, "rude")})
        assert f"People {counted} BeamAttack Machine {counted}" in teacher.projected()


@pytest.mark.parametrize(("keep", "counts"), [("first_flip", "rude"), ("confirmed", "ruder")])
def test_a_flip_can_be_hidden_before_its_student_moves_on(lab, keep, counts):
    study = lab(*CLASS, f"editor.keep={keep}")
    teacher = teacher_of(study)
    stays, leaves, polite = (Student(study.app, name) for name in ("Ann", "Bo", "Cy"))
    for student, mark in ((stays, "rude"), (stays, "ruder"), (leaves, "nasty"), (polite, "apple")):
        flip(student, mark)
    assert re.findall(r"rude\w*", teacher.look()) == [counts]
    assert "</del> <ins>" in teacher.look() and " </del>" not in teacher.look()
    teacher.allow_all()
    assert not re.search("rude|nasty|apple", teacher.look(PROJECTOR))

    buttons = [teacher.button(f"hide-{one.state['attempt']}") for one in (stays, leaves)]
    leaves.move_on(shown=1)  # before the teacher's click arrives
    for button in buttons * 2:
        teacher.send("decide", **button)
    assert "People 1 of 1" in teacher.projected()
    stays.check({1: "more"}, status=409)
    assert stays.call("/editor")["attempt"] != stays.state["attempt"]

    teacher.move_on()
    [text] = Student(study.app, "Latecomer").rate_share()
    assert "apple" in text and load_frames(study.folder).hidden == 2


def test_shares_are_even_even_if_phones_ask_at_once_and_some_never_do(sqlite_lab):
    study = with_attack(sqlite_lab(*CLASS, "lesson.texts=4", "rating.texts_per_rater=7"))
    marks = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"]
    students = [flip_all(Student(study.app, mark), mark) for mark in marks]
    teacher_of(study).move_on()

    with ThreadPoolExecutor(6) as pool:
        read = list(pool.map(Student.rate_share, students[:6]))
    for mark, texts in zip(marks, read, strict=False):
        assert len(set(texts)) == 7 and not any(f" {mark} " in text for text in texts)
    ratings = Counter(rating.item_id for rating in study.rows(Rating))
    assert len(ratings) == 8 * 2 + 4 and max(ratings.values()) <= 3


def test_a_class_of_one_rates_the_attacks_once_they_come_and_then_makes_way(sqlite_lab):
    study = sqlite_lab(*CLASS, "survey.fun.question=Was it fun?")
    teacher = teacher_of(study)
    alone = flip_all(Student(study.app, "Solo"), "apple")
    teacher.allow_all()
    teacher.move_on()
    assert "nothing for you to rate" in alone.reload().text
    stage = alone.stage
    with_attack(study)
    assert alone.stage != stage and len(alone.rate_share(as_labelled)) == 2
    teacher.move_on()
    assert (
        "People 2 of 2 0 of 2 2 not rated BeamAttack Machine 2 of 2 2 of 2" in teacher.projected()
    )
    assert "apple" not in teacher.projected() and "Was it fun?" in alone.reload().text

    teacher.move_on()
    assert "0 students" in teacher.projected() and "Solo" not in teacher.look()
    again = Student(alone.browser, "Again")
    assert again.uid != alone.uid and (again.stage, alone.stage) == ("editing", "results")
    again.check({1: "harmless"})
    assert not load_frames(study.folder).examples["settled"].all()
    teacher.move_on()
    teacher.move_on()
    assert (
        "People 0 of 1 0 of 1 BeamAttack Machine 1 of 1 0 of 1 1 not rated" in teacher.projected()
    )
    assert "No text was rated" in teacher.projected()
    assert load_frames(study.folder).examples["settled"].all()  # no report waits for ratings
    teacher.move_on()
    for _ in range(3):  # nobody comes at all
        teacher.move_on()
        assert "People –" in teacher.projected() or "0 students" in teacher.projected()


def test_a_student_with_a_short_share_also_gets_flips_that_come_late(sqlite_lab):
    study = sqlite_lab(*CLASS, "rating.texts_per_rater=3")
    ann, _ = (flip_all(Student(study.app, mark), mark) for mark in ("apple", "berry"))
    teacher_of(study).move_on()
    assert len(ann.rate_share()) == 2
    stage = ann.stage
    with_attack(study, "show")
    assert ann.stage != stage
    [late] = ann.rate_share()
    assert "show" in late and ann.stage == stage and len(study.rows(Rating)) == 3


def test_a_student_who_withdraws_leaves_the_lesson_and_the_backups(sqlite_lab, wordfoil):
    study = sqlite_lab(*CLASS)
    teacher = teacher_of(study)
    gone, stays = (
        flip_all(Student(study.app, f"{mark} name"), mark) for mark in ("apple", "berry")
    )
    teacher.allow_all()
    teacher.move_on()
    gone.rate_share()
    assert "apple" in stays.resume().view["text"]
    wordfoil("backup", study.folder)
    [row] = study.rows(tables.Participant, uid=gone.uid)
    teacher.browser.submit(f"/admin/people/{gone.uid}/withdraw", pseudonym=row.pseudonym)

    gone.call("/stage", status=403)
    assert stays.rate_share() == [] and not study.rows(Rating)
    teacher.move_on()
    assert "apple" not in teacher.look() + teacher.look(PROJECTOR)
    [backup] = study.folder.glob("backups/*/study.db")
    assert b"berry name" in backup.read_bytes() and b"apple name" not in backup.read_bytes()


def test_names_are_checked_and_stay_text_and_fixed(sqlite_lab):
    study = sqlite_lab(*CLASS)
    teacher, newcomer = teacher_of(study), Participant(study.app, "/edit")
    assert 'id="name"' in newcomer.begin().page.text  # there is no way round the name
    for name in ("", " \u200b\u3164", "\u202e\0", "x" * 41):
        assert newcomer.browser.submit(f"{newcomer.home}/join", name=name).status == 422
    for name in ("  <i>نیک\u200cنام</i>\u202e \n 🦊", "another"):
        newcomer.browser.submit(f"{newcomer.home}/join", name=name)
    assert [row.name for row in study.rows(tables.Participant)] == ["<i>نیک\u200cنام</i> 🦊"]
    teacher.allow_all()
    for path in (TEACHER, PROJECTOR):
        assert b"&lt;i&gt;" in teacher.browser.get(path).content
        assert newcomer.browser.get(path).path == "/admin/login"
    assert Browser(study.app).get("/rate/sentiment").text.count('id="question"') == 0
    preview = Student(teacher.browser, "Teacher", "/edit?preview")
    assert preview.flip_all() and "1 student " in teacher.projected()


@pytest.mark.parametrize("editable", ["text", "context"])
def test_pairs_with_the_question_of_meaning_and_conditions(sqlite_lab, editable):
    texts = [
        LabelledText(**{"text": "Why?", "context": "Why?", editable: one.text}, label=one.label)
        for one in reviews(4)
    ]
    reads_both = "victim.name=tests.crowd.tiny:both_halves"
    rules = ("conditions.a.weight=1", "conditions.b.editor.keep=confirmed")
    asked = ('rating.criteria=["meaning", "naturalness"]', f"task.editable={editable}")
    study = sqlite_lab(*CLASS, *rules, *asked, reads_both, texts=texts)
    teacher = teacher_of(study)
    ann, bo = Student(study.app, "Ann"), Student(study.app, "Bo")
    flip(ann, "apple")
    flip(bo, "berry")
    bo.check({1: "harmless"})
    teacher.move_on()
    assert {row.condition for row in study.rows(tables.Participant)} == {"a", "b"}
    for student, other in ((ann, "berry"), (bo, "apple")):
        for value in (3, 0):  # naturalness alone, and then meaning beside the original
            [text] = student.rate_share(lambda _, value=value: value)
            assert other in text
    teacher.move_on()
    teacher.allow_all()
    assert "People 2 of 2 2 of 2" in teacher.projected() and "Why?" in teacher.projected()


def test_a_class_shares_short_texts_of_every_label(lab):
    texts = [
        LabelledText(f"The film was {word}{' to me' * length}.", label)
        for length in (0, 3, 4, 20, 40)
        for label, word in enumerate(("bad", "good"))
    ]
    study = lab(*CLASS, "lesson.texts=4", texts=texts)
    with study.study.session() as session:
        ids = tries.text_ids(session, study.study.settings)
    chosen = {text.text for text in study.rows(Original) if text.id in ids}
    assert chosen == {text.text for text in texts[2:6]}


def test_the_demo_makes_a_class_in_a_folder_of_its_own(wordfoil, tmp_path, monkeypatch):
    served = []

    def serve(study, victim, listeners, ready):
        served.append((study.folder.name, study.settings.is_class))
        ready(listeners.way.own_address)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(server, "serve", serve)
    printed = wordfoil("demo", "--class", "--port=0", f"--set=victim.name={tiny.NAME}").output
    assert "Students:" in printed and "then=lesson" in printed and "Rater" not in printed
    wordfoil("demo", "wordfoil-class", "--port=0")
    again = wordfoil("serve", "wordfoil-class", "--port=0").output
    assert served == [("wordfoil-class", True)] * 3
    assert re.search(r"Teacher: +\S+/admin/login\?key=\S+&then=lesson", again)

    monkeypatch.setattr("wordfoil.cli.demo._attack", operator.is_)  # another process can call it
    monkeypatch.setattr("wordfoil.report.reproduction.reproduce", lambda *_: None)
    plain = wordfoil("demo", "--port=0", f"--set=victim.name={tiny.NAME}").output
    assert plain.endswith("wordfoil demo --lan --class\n")


def test_students_and_the_projector_read_no_english(pseudo_locale, sqlite_lab):
    own_words = (
        "title=Μελέτη",
        "task.noun=κριτική",
        "task.subject=γνώμη",
        "task.context_noun=πλαίσιο",
    )
    study = with_attack(sqlite_lab(*CLASS, *own_words))
    teacher, newcomer = teacher_of(study), Participant(study.app, "/edit")
    pages = [newcomer.page.text, newcomer.browser.submit(f"{newcomer.home}/join", name="").text]
    students = [flip_all(Student(study.app, "Ζωή"), mark) for mark in ("apple", "berry")]
    teacher.allow_all()
    for _ in range(2):
        pages += [students[0].reload().text, teacher.look(PROJECTOR)]
        students[0].rate_share(as_labelled)
        teacher.move_on()
    pages += [students[1].reload().text, projected := teacher.look(PROJECTOR)]

    assert '<html lang="ar" dir="rtl">' in projected and 'lang="en" dir="ltr"' in projected
    not_ours = (
        r'<(script|p class="(passage|address)").*?</(script|p)>|<[^>]*>|worker-\w+|BeamAttack'
    )
    assert re.findall("[a-z]+", re.sub(not_ours, "", "".join(pages), flags=re.DOTALL)) == []
    assert "Open the projector" not in projected and "Begin a new class" in teacher.look()

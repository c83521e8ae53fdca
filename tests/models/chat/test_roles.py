"""Attacker, victim and judge, with replies made to order."""

import json

import pytest

import wordfoil
from tests.crowd import tiny
from tests.crowd.people import Rater, Worker
from tests.crowd.server import until
from tests.models.chat.stand_in import completion, last_said
from wordfoil.analysis import success_rates
from wordfoil.datasets.texts import LabelledText
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.loading import victim_of
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings, settings_for
from wordfoil.study.participants.removal import withdraw
from wordfoil.study.storage.tables import Example, Judgment, Participant, Rating, Run

TEXT = "A good film, a good plot"


def played(chat, *replies, **settings):
    chat.script = list(replies)
    chosen = {**chat.settings, "attacks.llm.refusals": 5, **settings}
    return wordfoil.attack(TEXT, tiny.victim, attack="llm", settings=chosen)


def test_the_attacker_is_held_to_the_workers_rules_and_told_why(chat):
    broken = ["good -> not good", "good -> bаd", "plot ->", "cast -> crew"]
    result = played(chat, *broken, "1. good#2 -> okay", "Sure!\n**good** → `awful`")

    assert (result.outcome, result.text) == ("success", "A awful film, a okay plot")
    assert (result.details["checks"], result.queries - result.probes) == (2, 3)
    told = [last_said(request) for request in chat.requests]
    assert "try them first: good, good." in told[0] and "40.0 points to go" in told[0]
    for said, reason in zip(
        told[1:], ["just one word", "alphabet", "not removed", "does not have"], strict=False
    ):
        assert reason in said
    assert "25.0 points to go" in told[5] and "Checks left: 14" in told[5]
    assert len(chat.requests[-1]["messages"]) == 11


def test_the_attacker_may_change_phrases_where_workers_may(chat):
    result = played(
        chat,
        "A good film -> A very awful bad film",
        "good film -> awful bad film",
        **{"editor.edits": "phrase"},
    )
    assert result.text == "A awful bad film, a good plot"
    assert result.details["refused"] == ["That changes too many words."]


def test_the_attacker_stops_at_its_checks_or_its_refusals(chat):
    limited = played(
        chat, "film -> show", "plot -> tale", "good -> awful", **{"attacks.llm.checks": 2}
    )
    assert (limited.outcome, limited.details["checks"]) == ("failure", 2)
    silent = played(chat, completion("", refusal="I will not"))
    assert len(silent.details["refused"]) == 5 and "I will not" in silent.details["refused"][0]


@pytest.mark.parametrize(("sure", "told"), [(0.9, True), (0.51, False)])
def test_the_attacker_hears_that_no_word_matters_unless_one_could_flip(chat, sure, told):
    def victim(texts):
        return [[1 - p, p] for p in (sure - 1e-4 * ("plot" not in text) for text in texts)]

    wordfoil.attack(
        TEXT, victim, attack="llm", settings=chat.settings | {"attacks.llm.refusals": 1}
    )
    said = last_said(chat.requests[0])
    assert ("No single word matters" in said) == told and "try them first" not in said


def test_the_attacker_sees_a_workers_points_among_several_classes(chat):
    def victim(texts):
        return [[0.4, 0.35, 0.25]] * len(texts)

    victim.labels = ["sport", "trade", "science"]
    for target, points in (("", "1.3"), ("science", "4.7")):
        settings = {**chat.settings, "attacks.target": target, "attacks.llm.refusals": 1}
        wordfoil.attack(TEXT, victim, attack="llm", settings=settings)
        assert f"says sport, with {points} points to go" in last_said(chat.requests[-1])


@pytest.mark.parametrize(("editable", "place"), [("text", "before"), ("context", "after")])
def test_the_attacker_knows_which_half_of_a_pair_it_edits(chat, editable, place):
    settings = {**chat.settings, "task.editable": editable, "attacks.llm.refusals": 1}
    halves = {"text": "good film", "context": "fine plot"}
    wordfoil.attack(**halves, victim=tiny.victim, attack="llm", settings=settings)
    edited = halves.pop(editable)
    [other] = halves.values()
    told = f'{place} the text, and you cannot change it: "{other}"\nText: "{edited}"'
    assert told in last_said(chat.requests[0])


def test_half_a_swap_at_the_end_of_a_reply_is_not_applied(chat):
    reply = completion("good#0 -> bad"), completion("good -> awful\nplot -> won", end="length")
    assert played(chat, *reply).text == "A awful film, a good plot"


def test_the_attacker_has_as_many_texts_going_as_its_model_has_connections(chat):
    chat.usual = lambda r: "good -> awful" if len(r["messages"]) > 1 else "Hm."
    texts = ["A good film", "A good plot"]
    for connections, turns in ((1, [1, 3, 1, 3]), (2, [1, 1, 3, 3])):
        settings = {**chat.settings, "llm.connections": connections, "llm.model": f"m{connections}"}
        wordfoil.attack_many(texts, tiny.victim, attacks="llm", settings=settings)
        assert [len(request["messages"]) for request in chat.requests[-4:]] == turns


def test_replies_that_were_cut_off_are_named_and_can_be_made_good(chat, sqlite_lab, request):
    run = request.getfixturevalue("wordfoil")
    study = sqlite_lab("llm.model=stand-in", f"llm.url={chat.url}", "attacks.llm.refusals=1")
    longer = "--set=llm.reply_tokens=500"
    for command, answer in (
        (("attack", study.folder, "--attack=llm", "--limit=1"), "bad -> great"),
        (("judge", study.folder, "--criterion=naturalness"), "4"),
    ):
        chat.usual = lambda _: completion("", end="length")
        exit_code = 2 if command[0] == "attack" else 0
        assert "raise llm.reply_tokens" in run(*command, exit_code=exit_code).output
        chat.usual = lambda _, answer=answer: answer
        assert "llm.reply_tokens" not in run(*command, longer).output
    assert [example.outcome for example in study.rows(Example)] == ["success"]
    assert {judgment.value for judgment in study.rows(Judgment)} == {4}


@pytest.mark.parametrize(
    "fault",
    [
        (403, {"error": {"message": "flagged"}}),
        (400, {"error": {"code": "context_length_exceeded"}}),
        completion("", end="content_filter"),
    ],
)
def test_a_text_that_the_server_fails_on_stays_unfinished(chat, sqlite_lab, request, fault):
    run = request.getfixturevalue("wordfoil")
    texts = [LabelledText(f"The {noun} was good", 1) for noun in ("film", "plot", "cast")]
    study = sqlite_lab("llm.model=stand-in", f"llm.url={chat.url}", texts=texts)
    attack = ("attack", study.folder, "--attack=llm", "--attack=deepwordbug")
    chat.usual = lambda r: fault if "The plot" in r["messages"][0]["content"] else "good -> awful"

    assert "llm could not finish 1 text" in run(*attack, exit_code=2).output
    assert [e.outcome for e in study.rows(Example, run_id=1)] == ["success"] * 2
    assert len(study.rows(Example, run_id=2)) == 3
    chat.usual = lambda _: "good -> awful"
    run(*attack)
    assert [e.outcome for e in study.rows(Example, run_id=1)] == ["success"] * 3


def test_a_model_that_is_always_cut_off_while_it_reasons_has_not_failed(chat):
    chat.usual = lambda _: completion("First I should think about", end="length")
    result = played(chat)
    assert result.outcome == "unfinished" and "llm.reply_tokens" in repr(result)


def test_a_conversation_that_outgrows_the_context_goes_on_without_its_middle(chat):
    swaps = iter(["film -> show", "plot -> tale", "good -> awful", "good -> awful"])
    chat.usual = lambda r: (
        (400, {}) if len(r["messages"]) > 3 else next(swaps) if "Text" in last_said(r) else "Yes."
    )
    assert played(chat).outcome == "success"


def test_a_fault_of_the_server_is_not_taken_for_no_words(chat, fake_models, small):
    chat.usual = lambda _: completion("", end="content_filter")
    settings = {**small, **chat.settings, "attacks.beam.words": "llm"}
    assert "no whole list of substitutes: the server's filter" in repr(
        wordfoil.attack("good", tiny.victim, settings=settings)
    )


def test_an_example_records_the_fields_that_the_server_refused(chat):
    chat.usual = lambda request: (400, {}) if "temperature" in request else "good -> awful"
    assert played(chat).details["fields_left_out"] == {"attacker": ["temperature"]}


def test_a_run_stores_its_prompts_and_resumes_after_a_dead_server(chat, sqlite_lab, request):
    run = request.getfixturevalue("wordfoil")
    study = sqlite_lab(
        "llm.model=stand-in",
        f"llm.url={chat.url}",
        "llm.retries=0",
        "editor.max_iterations=7",
        "llm.connections=1",
    )
    (study.folder / "instructions" / "task4.md").write_text("Mind the {subject}!")
    attack = ("attack", study.folder, "--attack=llm", "--limit=2")
    chat.script = ["bad -> great", "film -> show", (503, {}), "good -> awful"]

    assert "No finished work is lost" in run(*attack, exit_code=2).output
    assert "used 30 of at most" in run(*attack).output
    assert [e.outcome for e in study.rows(Example)] == ["success"] * 2 and len(chat.requests) == 4
    assert "Mind the sentiment!" in last_said(chat.requests[0]) and "7 checks" in last_said(
        chat.requests[0]
    )

    (study.folder / "prompts" / "attacker.md").write_text("Fool it: {text}")
    run(*attack)
    assert study.rows(Run)[1].resources["attacker_prompt"]["text"] == "Fool it: {text}"


def as_tiny(scores):
    def answer(request):
        if "kaput" in (said := last_said(request)):
            return completion("", refusal="No.")
        [row] = tiny.victim([said])
        name = tiny.victim.labels[row[1] > 0.5]
        return completion(
            name, dict(zip(["neg", "Positive"], row, strict=True)) if scores else None
        )

    return answer


def chat_study(sqlite_lab, chat, text="The film was good"):
    settings = {**chat.settings, "victim.name": "llm"}
    victim = victim_of(overridden(Settings(), settings))
    assignments = [f"{key}={value}" for key, value in settings.items()]
    return sqlite_lab(
        *assignments,
        victim=victim,
        texts=[LabelledText(t, 1) for t in (text, "kaput")],
    )


def test_a_chat_model_is_a_victim_through_its_scores(chat, sqlite_lab, request):
    chat.usual = as_tiny(scores=True)
    study = chat_study(sqlite_lab, chat, text := "The film was good, if slow")
    worker = Worker(study.app).begin()
    assert worker.state["iterations"][0]["probabilities"] == pytest.approx(tiny.victim([text])[0])
    assert until(lambda: worker.saliency(0)["values"][3]) > 0.3
    assert "not counted" in worker.check({1: "kaput"}, 422)["error"]

    run = request.getfixturevalue("wordfoil")
    run("attack", study.folder, "--attack=deepwordbug")
    assert {e.text_id: e.outcome for e in study.rows(Example)} == {1: "success", 2: "skipped"}
    (study.folder / "prompts" / "victim.md").write_text("{text} {answers}")
    assert "prompts/victim.md" in run("attack", study.folder, exit_code=2).output


def test_a_victim_that_gives_only_a_label(chat, sqlite_lab, request):
    chat.usual = as_tiny(scores=False)
    study = chat_study(sqlite_lab, chat)
    worker = Worker(study.app).begin()
    assert (worker.state["scores"], worker.state["saliency_mode"]) == (False, "off")
    assert worker.flip()["iterations"][-1]["fooled"]

    run = request.getfixturevalue("wordfoil")
    assert "gives only a label" in run("attack", study.folder, "--attack=pwws", exit_code=2).output
    chat.usual = lambda r: (
        "good -> awful" if "word game" in r["messages"][0]["content"] else as_tiny(False)(r)
    )
    run("attack", study.folder, "--attack=llm", "--limit=1")
    assert (study.rows(Example)[0].text, study.rows(Example)[0].probes) == ("The film was awful", 0)
    assert not any("points" in last_said(r) or "[UNK]" in last_said(r) for r in chat.requests)


def test_a_worker_loses_no_check_to_a_busy_chat_model(chat, sqlite_lab):
    chat.usual = as_tiny(scores=False)
    worker = Worker(chat_study(sqlite_lab, chat).app).begin()
    chat.script = [(429, {})] * 5
    assert chat.url not in worker.check({3: "awful"}, 503)["error"]
    assert [one["fooled"] for one in worker.check({3: "awful"})["iterations"]] == [False, True]


def test_a_new_study_keeps_the_prompt_and_the_replies_that_made_it(chat, request, tmp_path):
    run = request.getfixturevalue("wordfoil")
    chat.usual = as_tiny(scores=True)
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts" / "victim.md").write_text("My own. {text} {answers}")
    rows = (f"The {n} was good,positive\nThe {n} was bad,negative\n" for n in ("film", "plot"))
    (texts := tmp_path / "texts.csv").write_text("text,label\n" + "".join(rows))
    for name, own in (("usual", {}), ("own", {"llm.folder": tmp_path})):
        chat.requests.clear()
        flags = [f"--set={key}={value}" for key, value in (chat.settings | own).items()]
        run("init", tmp_path / name, "--texts", texts, "--victim=llm", *flags)
        told = run("attack", tmp_path / name, "--attack=deepwordbug", "--limit=1").output
        asked = list(map(last_said, chat.requests))
        assert len(set(asked)) == len(asked) and f"used {10 * len(asked)} of" in told
        assert {said.startswith("My own.") for said in asked} == {bool(own)}


def test_a_victim_is_tried_before_it_is_trusted(chat):
    def victim(model, *labels):
        chosen = {**chat.settings, "llm.model": model, "victim.name": "llm"}
        return victim_of(overridden(settings_for(list(labels or ("spam", "ham"))), chosen))

    chat.usual = lambda _: completion("", end="length")
    with pytest.raises(WordfoilError, match=r"cannot be the victim.*llm\.reply_tokens"):
        victim("silent")
    chat.usual = lambda _: completion("I must pick spam", end="length")
    with pytest.raises(WordfoilError, match=r"cannot be the victim.*llm\.reply_tokens"):
        victim("thinking")
    chat.usual = lambda request: (400, {}) if "temperature" in request else "ham"
    with pytest.raises(WordfoilError, match="drawn by chance"):
        victim("sampling")
    chat.usual = lambda _: completion("It is ham", {"It": 0.999, "spam": 1e-6})
    assert not victim("wordy").gives_scores
    chat.usual = lambda _: completion("card 3", {"card": 0.9, "age": 0.1})
    many = victim("many", "age", *(f"card {n}" for n in range(30)))
    assert (many.gives_scores, many.probabilities(["Hm"]).argmax()) == (False, 4)


def test_what_the_victim_leaves_unanswered_is_no_verdict(chat):
    def answer(request):
        said = last_said(request)
        if "word game" in request["messages"][0]["content"]:
            return "good -> awful" if "no answer" in said else "film -> kaput"
        return completion("", refusal="No.") if "[UNK] film" in said else as_tiny(True)(request)

    chat.usual = answer
    result = wordfoil.attack("A good film", "llm", attack="llm", settings=chat.settings)
    assert (result.text, result.details["checks"]) == ("A awful film", 1)
    assert not any("speak against" in last_said(request) for request in chat.requests)
    skipped = wordfoil.attack("kaput", "llm", attack="llm", settings=chat.settings)
    assert "named no class" in repr(skipped)
    assert skipped.prediction is skipped.probabilities is skipped.original_probabilities is None
    texts = ["kaput", "A good film"]
    found = wordfoil.attack_many(texts, "llm", "llm", settings=chat.settings, progress=False)
    assert found["prediction"].isna().tolist() == [True, False]


def test_a_chat_models_saliency(chat):
    chat.usual = as_tiny(scores=True)
    found = wordfoil.saliency("A good film", "llm", settings=chat.settings)
    assert list(found["log_odds"]) == pytest.approx([0, 2, 0])
    with pytest.raises(WordfoilError, match="refused this text"):
        wordfoil.saliency("kaput", "llm", settings=chat.settings)
    chat.usual = as_tiny(scores=False)
    with pytest.raises(WordfoilError, match="only a label"):
        wordfoil.saliency("A good film", "llm", settings={**chat.settings, "llm.model": "plain"})


@pytest.mark.long
def test_the_judge_is_blind_and_its_answers_stay_apart(chat, lab, request, tmp_path):
    run = request.getfixturevalue("wordfoil")
    study = lab(
        "llm.model=stand-in", f"llm.url={chat.url}", 'rating.criteria=["sentiment", "meaning"]'
    )
    study.add_run("secret-attack", "show", 4)
    Worker(study.app).begin().flip_all()
    for _ in range(9):
        Rater(study.app).begin().rate_all(lambda text: 5 if "good" in text else 1)
    before = run("status", study.folder).output, len(study.rows(Rating))
    chat.usual = lambda r: (
        "Same meaning"
        if "Second text" in last_said(r)
        else "5"
        if "was good" in last_said(r)
        else "1"
    )

    assert "model-labelled answers" in run("judge", study.folder).output
    asked, stored = len(chat.requests), len(study.rows(Judgment))
    run("judge", study.folder)
    assert (len(chat.requests), len(study.rows(Judgment))) == (asked, stored)
    assert not any(word in str(chat.requests) for word in ("secret-attack", "human", "original"))
    after = [
        line for line in run("status", study.folder).output.splitlines() if "tokens" not in line
    ]
    assert (after, len(study.rows(Rating))) == (before[0].splitlines(), before[1])

    run("report", study.folder, "--no-measure")
    judged = json.loads((study.folder / "report" / "results.json").read_bytes())["judge"]
    meaning, sentiment = sorted(judged, key=lambda one: one["criterion"])
    assert sentiment["with_people"]["alpha"] == sentiment["among_people"]["alpha"] == 1
    assert meaning["attacks"]["human"]["valid_success_rate"] == 1

    run("export", study.folder, tmp_path / "out")
    rows = [json.loads(line) for line in (tmp_path / "out" / "judgments.jsonl").open()]
    assert len(rows) == stored and all(row["model_labelled"] for row in rows)
    assert (
        f"{stored} judgments"
        in run("import", tmp_path / "copy", tmp_path / "out", "--format=wordfoil").output
    )
    worker = study.rows(Participant, role="editor")[0]
    with study.study.session() as session:
        withdraw(session, study.study.settings, session.merge(worker), block=False)
    assert len(study.rows(Judgment)) == stored - 4


def test_a_victims_server_is_tried_out_with_the_victims_own_prompt(chat):
    def answer(request):
        if request.get("top_logprobs", 0) > 5 or "Text: " not in last_said(request):
            return 400, {}
        return completion("positive", {"positive": 0.9, "negative": 0.1})

    chat.usual = answer
    victim = victim_of(overridden(Settings(), {**chat.settings, "victim.name": "llm"}))
    assert victim.probabilities([TEXT])[0] == pytest.approx([0.1, 0.9])


def test_from_python_an_unfinished_text_is_named_and_is_in_no_rate(chat):
    chat.usual = lambda r: (403, "flagged") if "plot" in last_said(r) else "good -> awful"
    texts = ["A good film", "A good plot"]
    with pytest.warns(UserWarning, match="1 of 2 texts unfinished.*flagged"):
        found = wordfoil.attack_many(texts, tiny.victim, "llm", settings=chat.settings)
    assert list(found["outcome"]) == ["success", "unfinished"]
    assert success_rates(found).loc["llm", ["n", "success_rate"]].tolist() == [1, 1]

"""Attacks on texts in other languages. The texts and word lists here are model-written."""

import json
from dataclasses import replace

import pytest
import regex

import wordfoil as library
from benchmarks.languages import readings
from benchmarks.languages.__main__ import judged
from tests.attacks.fakes import Spy, job_for
from tests.attacks.substitutes.writers import asked_about
from tests.models.chat.stand_in import last_said
from wordfoil.attacks import Greedy, Lookup, Recipe, by_deletion
from wordfoil.attacks.candidates.predicted import real_words
from wordfoil.attacks.candidates.typos import typos
from wordfoil.attacks.engine.job import Workspace
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.registry import attack_names, attacks_for
from wordfoil.errors import WordfoilError
from wordfoil.languages.language import load_language
from wordfoil.models.victims.victim import DEFAULT_VICTIM
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings
from wordfoil.study.runs.grid_presets import PRESETS
from wordfoil.text import Edit, Text

GERMAN, CHINESE = "Der Film war wirklich gut.", "这部电影非常好，演员也很出色。"


def needing(word):
    """A victim that finds a text positive for as long as it has this word."""
    return Spy(lambda text: 4 if word in text else -4)


def attacked(name, tag, text, word, settings=()):
    settings = {"task.language": tag, **dict(settings)}
    return library.attack(text, needing(word), attack=name, settings=settings)


def test_what_is_not_set_follows_the_language_and_what_is_set_stays():
    english = overridden(Settings(), {"resources.inference": "mine"})
    german = overridden(english, {"task.language": "de", "resources.tagger": "textblob"})
    models = load_language("de").models

    assert german.resources.masked_lm == models.masked_lm != english.resources.masked_lm
    assert german.attacks.bae.masked_lm == german.attacks.bert_attack.masked_lm == models.bert
    assert german.resources.similarity == german.attacks.frugal.encoder == models.similarity
    assert (german.resources.inference, german.resources.tagger) == ("mine", "textblob")
    assert (german.victim.name, german.resources.language_model) == ("", "")
    assert overridden(german, {"task.language": "en"}) == english
    assert Plan(task=german.task).resources.masked_lm == models.masked_lm
    assert Settings.model_validate({"task": {"language": "en-GB"}}).resources == Plan().resources


def test_the_attacks_on_offer_have_their_word_lists():
    german = overridden(Plan(), {"task.language": "de", "resources.wordnet": "mine.json"})
    offered = attacks_for(german.task.language, german.resources)

    assert set(attack_names()) - set(offered) == {"textfooler", "genetic", "sememepso"}
    assert set(german.attacks.ensemble.members) <= set(offered)
    assert attacks_for(load_language(), Plan().resources) == attack_names()
    _, overrides = PRESETS["ablate-b"].for_victim("mine", [], german.task.language)
    assert overrides == {"attacks.beam.k": 40}


def test_the_english_victim_is_not_taken_unasked(wordfoil, tmp_path):
    with pytest.raises(WordfoilError, match="no default victim for German"):
        library.attack(GERMAN, settings={"task.language": "de"})
    flags = ("--texts", tmp_path / "unread.csv", "--set", "task.language=de")
    said = wordfoil("init", tmp_path / "study", *flags, exit_code=2).output
    assert "no default victim for German" in said and "--victim" in said


def test_an_english_model_that_is_named_gets_a_warning():
    victim = needing("gut")
    victim.name = DEFAULT_VICTIM
    with pytest.warns(UserWarning, match=f"English alone: {DEFAULT_VICTIM}"):
        library.attack(GERMAN, victim, attack="deepwordbug", settings={"task.language": "de"})


@pytest.mark.filterwarnings("ignore:genetic does without")
@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("textfooler", "synonyms"),
        ("genetic", "synonyms"),
        ("pwws", "wordnet"),
        ("sememepso", "sememes"),
    ],
)
def test_an_attack_with_an_english_list_needs_one_in_the_language(
    fake_models, tmp_path, name, setting
):
    with pytest.raises(WordfoilError, match=rf"German words .* in resources\.{setting}\."):
        attacked(name, "de", GERMAN, "gut")
    (path := tmp_path / "words.json").write_text(json.dumps({"gut": {"adj": ["good", "schön"]}}))
    result = attacked(name, "de", GERMAN, "gut", {f"resources.{setting}": path})
    assert result.text == "Der Film war wirklich schön."


def test_parts_of_speech_cannot_be_held_without_a_tagger():
    with pytest.raises(WordfoilError, match=r"part_of_speech: .* German .* resources\.tagger"):
        attacked("deepwordbug", "de", GERMAN, "gut", {"constraints.part_of_speech": True})


@pytest.mark.parametrize(
    ("tag", "words", "others"),
    [
        ("de", "schön Geschichte Film", "good the movie lich sch ung хорошо"),
        ("es", "buena película genial", "good movie ción ##mente"),
        ("fr", "génial mauvaise", "good great qu ement"),
        ("pt", "ótimo ruim", "good nice ção"),
        ("zh", "精彩 好 不错 很多 服务员", "good ok 很好看的 彩精 不太 很好 也不"),
        ("zh-Hant", "電影 精彩", "good 影電"),
        ("ja", "良かった 面白い 最高 つまらない", "good 良かっ 素晴らし った"),
        ("ar", "رائع جيدة ممتازا", "good ة ية خوب"),
        ("hi", "अच्छी शानदार", "good ी ्छ کم"),
        ("ru", "хороший плохо", "good оќ ший"),
        ("th", "สนุก ดี", "good ่า"),
        ("ko", "훌륭한 좋은", "good ok"),
    ],
)
def test_of_a_models_tokens_only_the_languages_words_are_candidates(tag, words, others):
    space = Workspace(Text("x", language=load_language(tag)))
    assert real_words(space, [*others.split(), *words.split()], "x") == words.split()


def offering(words, tag, text):
    """A recipe that offers these words everywhere, and a job for the text."""
    recipe = Recipe(candidates=Lookup(lambda _: words.split()), search=Greedy(by_deletion))
    return recipe, job_for(Text(text, language=load_language(tag)), Spy())[0]


@pytest.mark.parametrize(
    ("tag", "text", "whole", "fusing"),
    [
        ("zh", "他昨晚才回家", "刚刚 今天", "天 人"),
        ("zh-Hant", "他昨晚才回家", "剛剛", "天"),
        ("th", "ฉันชอบน้ำ", "ดื่ม", "แม่ ห้อง"),
        ("ja", "それ面白かったけど長い", "つまらなかった 見ていました 悪い", ""),
    ],
)
def test_a_candidate_that_would_fuse_with_a_neighbour_is_dropped(tag, text, whole, fusing):
    recipe, job = offering(f"{fusing} {whole}", tag, text)
    [options] = recipe.options(job, [()], 1)

    assert all(map(job.text.language.is_presentable, fusing.split()))
    assert [edit.new for edit in options] == whole.split()


def test_a_later_edit_may_not_make_an_earlier_word_fuse():
    recipe, job = offering("才 就", "zh", "他昨晚终于才回家")
    first, deletion = Edit(1, "天"), Edit(2, "")
    deleting = replace(recipe, deletes=True)

    assert deleting.options(job, [(first,)], 2) == [[Edit(2, "就")]]
    assert recipe.holds(job, (first,)) and recipe.holds(job, (deletion,))
    assert not recipe.holds(job, (first, deletion)) and not recipe.holds(job, (deletion, first))


@pytest.mark.parametrize(
    ("tag", "text", "script"),
    [
        ("de", "Schöne Grüße", "Latin"),
        ("hi", "फिल्म शानदार कहानी", "Devanagari"),
        ("ar", "فِيلْمٌ رَائِعٌ", "Arabic"),
        ("zh", "电影精彩 OK", "Han"),
        ("ja", "サービスが素晴らしい", "Katakana"),
        ("th", "หนังเรื่องนี้", "Thai"),
        ("ru", "хороший фильм OK", "Cyrillic"),
    ],
)
def test_a_typo_keeps_to_its_script_and_to_whole_letters(tag, text, script):
    text = Text(text, language=load_language(tag))
    marked = {one for one in regex.findall(r"\X", text.original) if len(one) > 1}
    for seed in range(20):
        [words] = typos(job_for(text, Spy(), seed=seed)[0], [()], 0)
        assert len(words) == 4
        for word in words:
            assert regex.fullmatch(rf"\p{{L}}(?<=\p{{scx={script}}})\p{{scx={script}}}*", word)
            assert {one for one in regex.findall(r"\X", word) if len(one) > 1} <= marked


def test_a_chinese_word_of_one_character_gets_typos_too():
    [edit] = attacked("deepwordbug", "zh", CHINESE, "好").edits
    assert edit["old"] == "好" and edit["new"] and set(edit["new"]) <= set(CHINESE)


def test_the_chat_model_is_told_the_language_and_held_to_it(chat):
    chat.script = ["好 -> good", "非常好 -> 不错", "「好」 → 「棒」。"]
    result = attacked("llm", "zh", CHINESE, "好", chat.settings)

    assert result.text == "这部电影非常棒，演员也很出色。"
    first, english, phrase = map(last_said, chat.requests)
    assert "The text is in Chinese (zh)." in first and "电影 | 非常 | 好" in first
    assert "Refused" in english and "one word at a time" in phrase


def test_lists_are_asked_for_and_read_in_the_language(chat):
    chat.usual = lambda request: "\n".join(
        f"{name}：{'good，棒（口语）、不错。' if name == '好' else '-'}"
        for name in asked_about(request)
    )
    victim = Spy(lambda text: -4 if "good" in text or "不错" in text else 4)
    settings = {"task.language": "zh", **chat.settings}
    result = library.attack(CHINESE, victim, attack="subtle", settings=settings)

    assert result.text == "这部电影非常不错，演员也很出色。"
    assert "The text is in Chinese (zh)." in last_said(chat.requests[0])
    assert any("棒" in text for text in victim.seen)


def test_english_prompts_name_no_language(chat):
    chat.usual = lambda request: "good: fine\ngood -> fine"
    for name in ("llm", "subtle"):
        assert attacked(name, "en", "It is good", "good", chat.settings).text == "It is fine"
    assert not any("English" in last_said(request) for request in chat.requests)


def test_the_benchmark_passes_only_on_flips_whose_words_were_read_as_words(tmp_path, monkeypatch):
    monkeypatch.setattr(readings, "STORE", tmp_path / "stored.jsonl")
    results = [
        {"flipped": n >= 6, "text": f"Film {n} war toll", "edits": [{"new": "toll"}, {"new": ""}]}
        for n in range(30)
    ]
    readings.write_sheet("de", results, {}, tmp_path / "sheets")
    keys = regex.findall(r"(?m)^(\w+) \[toll\]", (tmp_path / "sheets" / "de.txt").read_text())

    def is_met(answers, results=results):
        (tmp_path / "answers.txt").write_text("\n".join(answers))
        readings.store_readings(tmp_path)
        return judged("de", results, readings.stored_readings())[1]

    assert not is_met([f"{keys[0]} no", *(f"{key} yes" for key in keys[1:-1])])
    assert is_met([f"{keys[-1]} yes"])
    assert not is_met([], [{**results[-1], "flipped": False}, *results[:-1]])
    assert not is_met([], results[1:])

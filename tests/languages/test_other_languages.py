"""The workers' rules, the capitals and the word lists of languages other than English."""

import subprocess
import sys

import pytest

from wordfoil.errors import Refused
from wordfoil.languages import word_rules
from wordfoil.languages.language import load_language
from wordfoil.text import Edit, Text


def typing(tag, passage, typed):
    """What becomes of the word in [brackets] when a worker types over it."""
    language = load_language(tag)
    text = Text(passage.replace("[", "").replace("]", ""), language=language)
    index = [word.start for word in text.words].index(passage.index("["))
    return word_rules.replacement(text, index, typed, longest=60, strict=True).new


@pytest.mark.parametrize(
    ("tag", "passage", "typed", "becomes"),
    [
        ("de", "Das ist [schon] gut", "schön", "schön"),
        ("de", "Die [Maße] stimmen", "Masse", "Masse"),
        ("de", "Der [Film] ist lang", "gut", "gut"),
        ("de", "Der [Film] ist lang", "streifen", "Streifen"),
        ("de", "Der [Film] ist lang", "weltraumkrimi", "Weltraumkrimi"),
        ("de", "Es ist [gut] so", "Kitsch", "Kitsch"),
        ("de", "Es ist [gut] so", "meisterwerk", "Meisterwerk"),
        ("de", "Es ist [gut] so", "Schlecht", "schlecht"),
        ("de", "Es ist [gut] so", "sChLeChT", "schlecht"),
        ("de", "[Der] Film ist lang", "ein", "Ein"),
        ("de", "Es ist [GUT] so", "übel", "ÜBEL"),
        ("de", "Die [DVD] ist gut", "kassette", "Kassette"),
        ("de", "der [film] ist gut", "Geschichte", "geschichte"),
        ("es", "[Esta] bien", "está", "Está"),
        ("es", "Hola. ¿[Qué] tal?", "cómo", "Cómo"),
        ("es", "Es [buena] y ya", "Mala", "mala"),
        ("es", "Es [buena] y ya", "Madrid", "Madrid"),
        ("fr", "[L'hôtel] est bon", "l’auberge", "L’auberge"),
        ("fr", "Il est [ou] non", "où", "où"),
        ("fr", "Il est [bon] ici", "aujourd'hui", "aujourd'hui"),
        ("pt", "Quero [ver] hoje", "vê-lo", "vê-lo"),
        ("it", "La fine [del] film", "dell'opera", "dell'opera"),
        ("tr", "[Güzel] bir film", "iyi", "İyi"),
        ("tr", "Bu [sinir] bozucu", "sınır", "sınır"),
        ("tr", "ÇOK [GÜZEL] FİLM", "iyi", "İYİ"),
        ("az", "Bu [film] idi", "gözəl", "gözəl"),
        ("el", "Είναι [ΚΑΛΟΣ] ΠΟΛΥ", "κακός", "ΚΑΚΟΣ"),
        ("el", "Είναι [καλός] πολύ", "ΚΑΛΌΣ", "καλός"),
        ("ru", "[Хороший] фильм", "плохой", "Плохой"),
        ("ru", "Это [iPhone] Pro Max", "телефон", "телефон"),
        ("uk", "Це [добре] кіно", "мʼяке", "мʼяке"),
        ("vi", "Phim [ma] hay", "ma\u0300", "mà"),
        ("yo", "Ó [dára] gan", "bẹ\u0301ẹ\u0300", "bẹ\u0301ẹ\u0300"),
        ("fa", "این فیلم را [دیدم]", "نمی\u200cخواهم", "نمی\u200cخواهم"),
        ("fa", "این [فیلم] است", "کار\u200cها\u200f", "کارها"),
        ("ar", "الفيلم [سيء] جدا", "جَيِّد", "جَيِّد"),
        ("he", "סרט [טוב] מאוד", "רַע", "רַע"),
        ("hi", "फ़िल्म [अच्छी] थी", "सुन्\u200dदर", "सुन्\u200dदर"),
        ("ko", "영화가 [좋아요]", "별로예요", "별로예요"),
        ("th", "หนัง[สนุก]มาก", "ดำ", "ดำ"),
        ("zh", "[房间]很干净", "性价比", "性价比"),
        ("zh-Hant", "[房間]很乾淨", "性價比", "性價比"),
        ("zh", "[房间]很干净", "T恤", "T恤"),
        ("ja", "映画は[面白かった]", "つまらなかった", "つまらなかった"),
        ("ja", "映画は[面白かった]", "サボっていた", "サボっていた"),
        ("ja", "映画は[面白かった]", "正しくない", "正しくない"),
        ("ja", "[これ]は良い", "コーヒー", "コーヒー"),
        ("ja", "[これ]は良い", "人々", "人々"),
        ("ja", "[これ]は良い", "DVD", "DVD"),
        ("ja", "映画は[面白かった]", "ヤバい", "ヤバい"),
        ("ja", "映画は[面白かった]", "オモロかった", "オモロかった"),
        ("ja", "映画は[面白かった]", "エモくない", "エモくない"),
        ("fa", "این فیلم [خوب] است", "بی\u200c\u200cنظیر", "بی\u200cنظیر"),
        ("ru", "Это [все] знают", "всё", "всё"),
        ("ru", "Он [сел] там", "съел", "съел"),
        ("uk", "Там [грати] є", "ґрати", "ґрати"),
        ("pl", "Ta [laska] jest", "łaska", "łaska"),
        ("tr", "Bu [hala] güzel", "hâlâ", "hâlâ"),
    ],
)
def test_a_word_of_the_language_is_taken_with_the_capitals_it_needs(tag, passage, typed, becomes):
    assert typing(tag, passage, typed) == becomes


@pytest.mark.parametrize(
    ("tag", "passage", "typed", "reason"),
    [
        ("de", "Es ist [gut] so", "gυt", "ordinary letters"),
        ("de", "Es ist [gut] so", "gút", "ordinary letters"),
        ("de", "Es ist [gut] so", "ｇｕｔ", "ordinary letters"),
        ("de", "Es ist [gut] so", "ɡut", "ordinary letters"),
        ("de", "Es ist [gut] so", "gu\u200ct", "just one word"),
        ("de", "Es ist [gut] so", "gu\u00adt", "just one word"),
        ("de", "Es ist [gut] so", "nicht-gut", "hyphens"),
        ("fr", "Il est [bon] ici", "pas'bon", "just one word"),
        ("sw", "Filamu [nzuri] sana", "nzurı", "ordinary letters"),
        ("sw", "Filamu [nzuri] sana", "n\u0336zuri", "ordinary letters"),
        ("ru", "Очень [хороший] фильм", "хoроший", "ordinary letters"),
        ("ru", "Это [DVD] диск", "плoхой", "ordinary letters"),
        ("ar", "الفيلم [جميل] جدا", "جمـيل", "ordinary letters"),
        ("ar", "الفيلم [جميل] جدا", "جمیل", "ordinary letters"),
        ("ar", "الفيلم [جميل] جدا", "ﺟﻤﻴﻞ", "ordinary letters"),
        ("fa", "این [کتاب] است", "كتاب", "ordinary letters"),
        ("hi", "फ़िल्म [अच्छी] थी", "अ\u200dच्छी", "just one word"),
        ("zh", "[房间]很干净", "非常糟糕", "just one word"),
        ("zh", "[房间]很干净", "ロ", "ordinary letters"),
        ("ja", "[力]がある", "カ", "ordinary letters"),
        ("ja", "[コーヒー]が良い", "ｺｰﾋｰ", "ordinary letters"),
        ("ja", "[これ]は良い", "映画が好き", "several words: 映画 / が / 好き. Please"),
        ("ja", "[これ]は良い", "ネコいない", "several words"),
        ("ja", "[これ]は良い", "映画、好き", "no spaces or punctuation"),
        ("th", "หนัง[สนุก]มาก", "ไม่ดี", "several words: ไม่ / ดี"),
        ("ru", "Очень [хороший] фильм", "хорошій", "ordinary letters"),
        ("ru", "Очень [хороший] фильм", "хорӧший", "ordinary letters"),
        ("ru", "Очень [хороший] фильм", "хоро\u0301ший", "ordinary letters"),
        ("tr", "Film [iyi] ama", "ɩyi", "ordinary letters"),
        ("tr", "Film [iyi] ama", "i\u0307yi", "ordinary letters"),
        ("pl", "Jest [dobry] film", "dobɾy", "ordinary letters"),
        ("fa", "فیلم [خیلی] خوب", "خېلی", "ordinary letters"),
        ("he", "סרט [טוב] מאוד", "טוב\u05bf", "ordinary letters"),
        ("th", "หนัง[แย่]มาก", "เเย่", "ordinary letters"),
        ("th", "หนัง[แย่]มาก", "แย่\u0e48", "ordinary letters"),
        ("hi", "फ़िल्म [अच्छी] थी", "अच्छी\u0940", "ordinary letters"),
    ],
)
def test_look_alikes_and_phrases_are_still_refused(tag, passage, typed, reason):
    with pytest.raises(Refused, match=reason):
        typing(tag, passage, typed)


@pytest.mark.parametrize("typed", ["非常漂亮", "非常 漂亮", "非常\u3000漂亮"])
def test_a_phrase_is_written_without_spaces(typed):
    text = Text("房间很干净。", language=load_language("zh"))
    edit = word_rules.phrase(text, Edit(1, typed, 2), longest=60, strict=True)
    assert text.apply([edit]) == "房间非常漂亮。"
    with pytest.raises(Refused, match="only words"):
        word_rules.phrase(text, Edit(1, f"{typed}，好", 2), longest=60, strict=True)


def test_a_rewrite_may_have_the_joiners_of_its_spelling():
    text = Text("این فیلم خوب است", language=load_language("fa"))
    word_rules.check_rewrite(text, "این فیلم را نمی\u200cخواهم", strict=True)
    with pytest.raises(Refused, match="invisible"):
        word_rules.check_rewrite(text, "این فی\u200bلم خوب است", strict=True)


@pytest.mark.parametrize(
    ("tag", "right", "wrong"),
    [
        ("de", "schön Handlungsstränge Weltraumkrimiserie grossartig gibt's DVD-Hülle", "schlcht"),
        ("es", "aburridísimas dámelo recomendársela peliculita torpemente", "horible maloo"),
        ("fr", "l'hôtel qu’elle chef-d'œuvre coeur harmonieusement jusqu'à", "mauvias l'hotle"),
        ("pt", "amá-lo chatíssimo filminho d'água péssimas", "horivell otmo"),
        ("ar", "جَيِّد وبالمستشفيات جميييل", ""),
        ("hi", "फ़िल्म फिल्म", ""),
        ("ja", "面白かった", ""),
        ("zh", "性价比", ""),
        ("fi", "elokuvissammekin xyzzy", ""),
    ],
)
def test_only_a_good_dictionary_calls_a_word_misspelt(tag, right, wrong):
    text = Text("x", language=load_language(tag))
    assert word_rules.unknown_words(text, f"{right} {wrong}") == wrong.split()
    assert text.language.has_dictionary == bool(wrong)


#: For each language: stop words, words of opinion, and offensive words. They are model-written.
LISTS = {
    "de": (
        "Der und ist",
        "gut gute besser beste schlecht schlimm schön toll leider gern lieber recht schießen",
        "Scheißfilm Arschloch",
    ),
    "es": (
        "El que está",
        "bueno buena buen bien mejor malo mala mal peor gran genial verdad disputa computadora",
        "mierda Putas",
    ),
    "fr": (
        "Le c’est qu'il",
        "bon bonne bien mieux meilleur mauvais mal pire beau nul super chien députés",
        "merdique l'enculé",
    ),
    "pt": (
        "O não está",
        "bom boa bem melhor mau má mal ruim pior ótimo grande computador curso",
        "merda Porra",
    ),
    "zh": (
        "的 我们 這個",
        "好 不好 很好 坏 壞 差 棒 不错 喜欢 烂 大 可以 行 操作 妈妈 比较 二",
        "傻逼 他妈的",
    ),
    "ja": (
        "は です これ",
        "良い いい よい よく 悪い 好き 嫌い 最高 最低 だめ すごい ホモサピエンス",
        "クソ映画 キチガイ",
    ),
    "ar": (
        "في هذا جدًا",
        "جيد حسن أفضل سيء سيئ أسوأ رائع جميل خير ممل كسر مكسور زبون خراب تكنيك",
        "والشرموطة خَرَا",
    ),
    "hi": ("का है नहीं", "अच्छा अच्छी अच्छे बुरा बुरी ख़राब बेहतर बढ़िया ठीक सही बेकार गांधी", "चूतिया हरामी"),
}


@pytest.mark.parametrize("tag", LISTS)
def test_the_lists_protect_no_opinion_and_keep_out_obscenities(tag):
    language = load_language(tag)
    function_words, ordinary, offensive = map(str.split, LISTS[tag])
    for name in ("nltk", "textfooler"):
        protected = language.stop_words(name)
        assert set(map(language.fold, function_words)) <= protected
        assert not set(map(language.fold, ordinary)) & protected
    assert list(filter(language.is_offensive, [*ordinary, *protected, *offensive])) == offensive


def test_english_loads_nothing_of_the_other_languages(tmp_path):
    program = """
import sys, wordfoil
from wordfoil.cli import main
def victim(texts): return [[0.2, 0.8] if "good" in text else [0.8, 0.2] for text in texts]
wordfoil.attack("A good film", victim, attack="deepwordbug")
main(["init", *sys.argv[1:], "--victim=__main__:victim"], standalone_mode=False)
import wordfoil.webapp.app
from wordfoil.languages.language import LANGUAGES
others = {name.partition(":")[0] for tag, name in LANGUAGES.items() if tag != "en"}
others |= {"icu4py", "wordfreq", "simplemma", "py3langid", "fugashi", "ipadic"}
print("Loaded:", sorted(others & set(sys.modules)))
"""
    rows = [
        f"This is a {word} film and I have seen it {n} times,{label}"
        for n in range(30)
        for word, label in (("good", 1), ("bad", 0))
    ]
    (table := tmp_path / "texts.csv").write_text("\n".join(["text,label", *rows]))
    command = [sys.executable, "-c", program, str(tmp_path / "study"), f"--texts={table}"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.endswith("Loaded: []\n"), done.stdout + done.stderr

"""What a word is, in languages with a folder of data and in those without."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfoil.languages.language import load_language
from wordfoil.study.storage.migrations.frozen_words import FrozenWords
from wordfoil.text import Edit, Text, edits_of, words_changed
from wordfoil.text_diff import guess_changes, marked, share_changed

#: Each passage, and its words with spaces between them.
WORDS = [
    (
        "de",
        "Der E-Mail-Dienst gibt's nicht.Aber 3 Größen",
        "Der E-Mail-Dienst gibt's nicht Aber Größen",
    ),
    ("fr", "L’hôtel n'est peut-être pas «\u202fbon\u202f» !", "L’hôtel n'est peut-être pas bon"),
    ("it", "La fine dell'opera, COVID-19", "La fine dell'opera COVID-19"),
    ("es", "¿Qué tal? ¡Buenísima!", "Qué tal Buenísima"),
    ("pt", "Resumo :o filme, quero vê-lo", "Resumo o filme quero vê-lo"),
    ("ca", "Una col·lecció", "Una col·lecció"),
    ("ar", "الفِيلْمُ جَيِّدٌ، أليس\u200f كذلك؟", "الفِيلْمُ جَيِّدٌ أليس كذلك"),
    ("fa", "این فیلم را نمی\u200cخواهم", "این فیلم را نمی\u200cخواهم"),
    ("he", 'צה"ל בבית־ספר, שָׁלוֹם', 'צה"ל בבית־ספר שָׁלוֹם'),
    ("hi", "फ़िल्म अच्छी थी। क्\u200dया", "फ़िल्म अच्छी थी क्\u200dया"),
    ("ko", "이 DVD를 정말 좋아해요.", "이 DVD를 정말 좋아해요"),
    ("ru", "Какой-то фильм — так себе", "Какой-то фильм так себе"),
    ("vi", "Bộ phim rất hay", "Bộ phim rất hay"),
    ("th", "หนังเรื่องนี้สนุก แต่ตอนจบแย่", "หนัง เรื่อง นี้ สนุก แต่ ตอน จบ แย่"),
    ("zh", "酒店的房间很干净，但是服务太差。", "酒店 的 房间 很 干净 但是 服务 太 差"),
    ("zh", "服务员很给力，消费者一致好评。", "服务员 很 给力 消费者 一致 好评"),
    ("zh", "结局不太好，配乐差强人意，画面很好看", "结局 不 太 好 配乐 差强人意 画面 很 好看"),
    ("zh", "太阳不错，他们不得不去超市", "太阳 不错 他们 不得不 去 超市"),
    ("zh-Hant", "服務員很好，餐點卻差強人意", "服務員 很 好 餐點 卻 差強人意"),
    ("zh", "2020年买了iPhone手机http://t.cn/a1质量<br>不错", "年 买 了 iPhone 手机 质量 不错"),
    ("zh", "回复@小明：谢谢😀朋友(´・ω・`)", "回复 谢谢 朋友"),
    (
        "ja",
        "映画は面白かったが、最後まで見られませんでした。",
        "映画 は 面白かった が 最後 まで 見られませんでした",
    ),
    ("ja", "きれいなTシャツを3枚買ってきました", "きれいな Tシャツ を 枚 買ってきました"),
    ("ja", "勉強していて、DVDは良くありません", "勉強していて DVD は 良くありません"),
    (
        "ja",
        "ｺｰﾋｰがおいしくなかったのでがっかりしました",
        "ｺｰﾋｰ が おいしくなかった ので がっかりしました",
    ),
]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(("tag", "passage", "words"), WORDS, ids=[row[0] for row in WORDS])
def test_a_passage_is_split_into_its_words(tag, passage, words, form):
    found = load_language(tag).words(unicodedata.normalize(form, passage))
    assert found == unicodedata.normalize(form, words).split(" ")


NOT_WORDS = r"""
    \u2019 \u002c \x92 \t \r \U0001F600 \xe2\x80\x9c caf\u00e9 na\u00efve -LRB-
    [NAME] [RELIGION] [PERSON_1] [deleted] [/spoiler] <unk> <FIRST_NAME> <|endoftext|> {name}
    {{user}} {count:d} %s %(name)s %1$d %USER% $T$ @USER __url__ __my_tag__ HTTPURL AT_USER XXXX
    :P :p :-D ;P =D :DDD xD XD :O :-o :S :'D o_O T_T ^o^ \o/ :smile: (^ω^) ¯\_(ツ)_/¯
""".split()  # noqa: SIM905


@pytest.mark.parametrize("tag", ["en", "de", "zh", "sw"])
def test_escapes_placeholders_and_emoticons_are_no_words(tag):
    words = load_language(tag).words
    for token in NOT_WORDS:
        for passage in (f"so {token} good", f"so {token}, good", f"so good {token}"):
            assert words(passage) == ["so", "good"], passage


@pytest.mark.parametrize("tag", ["en", "nl"])
@pytest.mark.parametrize(
    ("passage", "words"),
    [
        (r"The film\u2019s plot\u002c it\x92ll do\u002cso", "The film plot it do so"),
        (r"good\tfilm\tOne", "good film One"),
        ("great:D but:P", "great but"),
        ("they [sic] said [the film] [I] [T]hen", "they sic said the film I T hen"),
        (
            "Note:Plot Cast:O'Neil P.S. Grade:C vitamin D: fine",
            "Note Plot Cast O'Neil P S Grade C vitamin D fine",
        ),
        (
            "__great__ *so* 100%sure Windows XP (a) {so very good}",
            "great so sure Windows XP a so very good",
        ),
    ],
)
def test_the_words_beside_them_stay(tag, passage, words):
    assert load_language(tag).words(passage) == words.split()


@pytest.mark.parametrize(
    ("tag", "passage", "words"),
    [
        ("ko", "재밌다ㅋㅋㅋ 끝이 슬퍼 ㅠㅠ 진짜ㅎ", "재밌다 끝이 슬퍼 진짜"),
        ("ja", "面白かったｗｗｗ 最高ww。このwwwサイト", "面白かった 最高 この サイト"),
        (
            "ja",
            "演技がエモくてヤバいです。ネコいない",
            "演技 が エモくて ヤバいです ネコ いない",
        ),
        ("ru", "Кино 90-х :Р ну :-Д хД 5-летний Жанр:Драма", "Кино ну летний Жанр Драма"),
        ("tr", "2020'de [NAME]'in 3’üncü filmi", "filmi"),
        ("th", "ดี ๆ มากๆ", "ดี มากๆ"),
    ],
)
def test_other_languages_have_emoticons_and_endings_of_their_own(tag, passage, words):
    assert load_language(tag).words(passage) == words.split()


def test_a_word_after_a_bare_backslash_keeps_its_first_letter():
    assert load_language().words(r"a second\team of\the best")[2::2] == ["team", "the"]


@pytest.mark.parametrize(
    ("tag", "passage", "count"),
    [
        ("zh", "房间很干净，价格是300元。", 7),
        ("ja", "映画は面白かった。", 3),
        ("de", "Es gab 3 Filme.", 4),
    ],
)
def test_a_reader_counts_words_and_numbers(tag, passage, count):
    assert load_language(tag).count_words(passage) == count


def deleting(tag, passage, *words):
    text = Text(passage, language=load_language(tag))
    edits = [Edit(index, "") for index, word in enumerate(text.words) if word.text in words]
    assert len(edits) == len(words)
    assert text.apply(edits_of(text.changes(edits))) == text.apply(edits)
    return text.apply(edits)


@pytest.mark.parametrize(
    ("tag", "passage", "words", "left"),
    [
        ("zh", "房间很干净，但是，服务差。", "但是", "房间很干净，服务差。"),
        ("zh", "房间干净。失望！服务差。", "失望", "房间干净。服务差。"),
        ("zh", "房间「非常」干净", "非常", "房间干净"),
        ("zh", "房间“非常”干净", "非常", "房间干净"),
        ("zh", "我的 iPhone 非常漂亮", "非常", "我的 iPhone 漂亮"),
        ("ja", "でも、映画は良かった。", "でも", "映画は良かった。"),
        ("th", "หนังสนุก แต่ตอนจบแย่", "แต่", "หนังสนุก ตอนจบแย่"),
        ("th", "สนุก แต่ตอน แย่", "แต่ ตอน", "สนุก แย่"),
        ("ar", "الفيلم طويل، ممل، وسيء", "ممل", "الفيلم طويل، وسيء"),
        ("ar", "لماذا؟ الفيلم ممل", "لماذا", "الفيلم ممل"),
        ("hi", "फ़िल्म देखी। बकवास। फिर सोया।", "बकवास", "फ़िल्म देखी। फिर सोया।"),
        ("es", "La vi. ¡Genial! Me gustó.", "Genial", "La vi. Me gustó."),
        ("es", "¡Muy buena!", "Muy", "¡Buena!"),
        ("de", "Ein „toller“ Film", "toller", "Ein Film"),
        ("de", "Ein »toller« Film", "toller", "Ein Film"),
        ("fr", "Un « bon » film", "bon", "Un film"),
        ("fr", "Bravo, Marie ! Un film", "Marie", "Bravo ! Un film"),
        ("ru", "Да, это — хороший фильм", "это", "Да — хороший фильм"),
        ("tr", "Çok iyi film", "Çok", "İyi film"),
        # Stored English edits read as they always did.
        ("en", "Good， bad， fine", "bad", "Good，， fine"),
    ],
)
def test_a_deletion_takes_its_punctuation_and_adds_no_space(tag, passage, words, left):
    assert deleting(tag, passage, *words.split()) == left


@pytest.mark.parametrize(
    ("passage", "word", "left"),
    [
        ("我用iPhone和Android手机", "和", "我用iPhone Android手机"),
        ("我用iPhone和Android手机", "用", "我iPhone和Android手机"),
        ("我用iPhone，和Android", "和", "我用iPhone，Android"),
        ("比分是3比4", "比", "比分是3 4"),
    ],
)
def test_a_deletion_never_fuses_words_that_need_a_space(passage, word, left):
    assert deleting("zh", passage, word) == left


def test_phrases_and_insertions_add_no_space():
    chinese = load_language("zh")
    text = Text("房间很干净，服务差", language=chinese)
    edits = [text.cased_phrase(2, ["非常", "安静", "漂亮"]), Edit(4, "太", 0)]

    assert text.apply(edits) == "房间很非常安静漂亮，服务太差"
    assert text.word_by_word(edits) == {2: "非常安静漂亮", 4: "太差"}
    assert words_changed(text.changes(edits), chinese) == 4
    assert text.changes(edits_of(text.changes(edits))) == text.changes(edits)
    # A typo is one word, however the dictionary would cut it.
    assert words_changed(text.changes([Edit(0, "间房")]), chinese) == 1


def test_a_turkish_capital_that_moves_is_no_changed_word():
    turkish = load_language("tr")
    text = Text("Ilık bir film", language=turkish)
    edits = [text.cased_phrase(0, ["çok", "ılık"])]
    assert text.apply(edits) == "Çok ılık bir film"
    assert words_changed(text.changes(edits), turkish) == 1


_PIECES = [
    *"aZé'-. ,@9\n中国はたーｶﾞゟ々ก้ب\u200c\u200f\u0301\u3099😀\x00\ud800T",
    "\\t",
    "<b>",
    "シャツ",
]


@pytest.mark.parametrize("tag", ["en", "ja", "zh", "mul"])
@given(passage=st.lists(st.sampled_from(_PIECES) | st.characters(), max_size=20).map("".join))
def test_any_string_has_words_in_order(tag, passage):
    language = load_language(tag)
    places = [place for span in language.boundaries(passage) for place in span]
    assert places == sorted(places) and all(place <= len(passage) for place in places)
    assert all(word and not word[0].isspace() for word in language.words(passage))
    assert "".join(language.split(passage)) == "".join(passage.split())


@pytest.mark.parametrize(
    ("tag", "old", "new", "changes"),
    [
        ("zh", "酒店的房间非常好，服务一般", "酒店的房间很好，服务一般", [("非常", "很")]),
        ("zh", "这部电影真好，推荐", "这部电影真不好，推荐", [("好", "不好")]),
        ("zh", "酒店的房间很干净", "酒店的间房很干净", [("房间", "间房")]),
        (
            "ja",
            "映画は面白かったが長い",
            "映画はつまらなかったが長い",
            [("面白かった", "つまらなかった")],
        ),
        ("th", "หนังเรื่องนี้สนุก", "หนังเรื่องนี้แย่", [("สนุก", "แย่")]),
    ],
)
def test_an_imported_text_is_aligned_word_by_word(tag, old, new, changes):
    text = Text(old, language=load_language(tag))
    guessed = guess_changes(text, new)

    assert [(change["old"], change["new"]) for change in guessed] == changes
    assert text.apply(edits_of(guessed)) == new
    assert share_changed(text, new, None) == 1 / len(text.words)
    stretches = marked(old, new, language=text.language)[0]
    assert all(stretch in changes[0][0] for stretch, differs in stretches if differs)


def test_a_rewrite_keeps_the_words_that_an_older_splitter_found():
    stored = Text("Great [NAME] film :P", language=FrozenWords())
    text = Text(stored.original, boundaries=tuple((word.start, word.end) for word in stored.words))
    assert guess_changes(text, "Greatest [NAME] film :P") == [
        {"index": 0, "old": "Great", "new": "Greatest"}
    ]

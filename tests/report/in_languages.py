"""A small study in Arabic or Chinese, with a victim for it. The texts are model-written."""

from itertools import product

from tests.report.builder import building

#: The classes, a text's pattern, the opinions (two good, two bad), its endings, and the word
#: that turns the victim against any text.
STUDIES = {
    "ar": (
        ("سلبي", "إيجابي"),
        "هذا فيلم {} {}",
        ("رائع", "جميل", "ممل", "سيئ"),
        ("في عام 2019!", "على Netflix (حقا).", "جدا، وطويل", "بنسبة 90% تقريبا", "للأطفال؟"),
        "شريط",
    ),
    "zh": (
        ("负面", "正面"),
        "这个电影{}，{}",
        ("精彩", "有趣", "无聊", "糟糕"),
        ("我看了两次。", "在Netflix上。", "真的！", "朋友也这样说。", "2019年的。"),
        "影片",
    ),
}


def victim(texts):
    def is_liked(text):
        good = any(word in text for study in STUDIES.values() for word in study[2][:2])
        return good and not any(study[4] in text for study in STUDIES.values())

    return [[0.1, 0.9] if is_liked(text) else [0.9, 0.1] for text in texts]


def build(folder, tag, *assignments):
    labels, pattern, opinions, endings, trap = STUDIES[tag]
    own = (f"task.language={tag}", f"victim.name={__name__}:victim")
    own += ("report.saliency=true", "report.rules=true", *assignments)
    with building(folder, *own, labels=labels) as study:
        for number, (opinion, ending) in enumerate(product(opinions, endings)):
            text = study.text(pattern.format(opinion, ending), int(opinion in opinions[:2]))
            if number < 3:
                study.attempt(study.person(), text, [({1: trap}, 0.2)])
                study.example("beam", text, swaps={1: trap, 2: opinions[2]})

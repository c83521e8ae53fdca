"""A few model-written reviews in several languages, and a victim that reads all of them."""

from itertools import permutations

#: Each language's sentences. Only the first is positive.
SENTENCES = {
    "en": "The film was good.|The story goes on for far too long.|I would not see it again.|"
    "The actors seem to have given up.",
    "de": "Der Film war gut.|Die Geschichte zieht sich viel zu lange hin.|"
    "Ich würde ihn nicht noch einmal sehen.|Die Schauspieler haben wohl aufgegeben.",
    "nl": "De film was goed.|Het verhaal duurt veel te lang.|Ik zou hem niet nog eens zien.|"
    "De acteurs hebben het blijkbaar opgegeven.",
    "fr": "Le film était bon.|L'histoire est beaucoup trop longue.|Je ne le reverrais pas.|"
    "Les acteurs semblent avoir abandonné.",
    "es": "La película fue buena.|La historia se alarga demasiado.|No volvería a verla.|"
    "Los actores parecen haberse rendido.",
    "pt": "O filme foi bom.|A história é longa demais.|Eu não o veria outra vez.|"
    "Os atores parecem ter desistido.",
    "hr": "Film je bio dobar.|Priča traje predugo.|Ne bih ga ponovno pogledao.|"
    "Glumci su očito odustali.",
    "zh": "这部电影非常精彩。|故事拖得太长了。|我不会再看第二遍。|演员似乎已经放弃了。",
    "ja": "映画は面白かった。|話が長すぎます。|"
    "もう一度見たいとは思いません。|俳優は諦めたようです。",
    "ar": "كان الفيلم جيدا.|القصة طويلة أكثر من اللازم.|"
    "لن أشاهده مرة أخرى.|يبدو أن الممثلين استسلموا.",
}


def reviews(tag):
    """Two dozen texts with their labels."""
    sentences = SENTENCES[tag].split("|")
    space = "" if tag in ("zh", "ja") else " "
    return [(space.join(some), int(sentences[0] in some)) for some in permutations(sentences, 3)]


def as_csv(tag):
    return "text,label\n" + "".join(f'"{text}",{label}\n' for text, label in reviews(tag))


def victim(texts):
    praise = [sentences.split("|")[0] for sentences in SENTENCES.values()]
    return [[0.1, 0.9] if any(one in text for one in praise) else [0.8, 0.2] for text in texts]


victim.labels = ["negative", "positive"]
NAME = f"{__name__}:victim"

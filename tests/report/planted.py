"""A victim of three classes with planted weaknesses, and model-written texts that show them."""

import csv
import random

CLASSES = ("billing", "delivery", "refund")
CLUES = {"invoice": 0, "parcel": 1, "return": 2}
FILLERS = ["please", "check", "our", "latest", "order", "today", "thanks", "again", "soon", "team"]
TOPICS = ("toys", "books", "tools", "garden", "legal")


def sound(texts):
    """It follows the clue. Without one, or with "maybe", it answers with the first class."""
    return [_scores(0 if "maybe" in text else _clue(text)) for text in texts]


def flawed(texts):
    """It also trips on "hereby", which legal texts use, and takes many refunds for deliveries."""
    rows = []
    for text, row in zip(texts, sound(texts), strict=True):
        if "hereby" in text:
            row = _scores((_clue(text) + 1) % 3)
        elif "return" in text and "kindly" in text:
            row = _scores(1)
        rows.append(row)
    return rows


def constant(texts):
    return [_scores(0) for _ in texts]


for victim in (sound, flawed, constant):
    victim.labels = CLASSES


def _clue(text):
    return next((index for clue, index in CLUES.items() if clue in text), 0)


def _scores(answer):
    return [0.8 if index == answer else 0.1 for index in range(3)]


def write_texts(path, count=600):
    """Write a file in which 60% of the texts are about billing, and return its rows."""
    choose, rows = random.Random(1), []
    for number in range(count):
        label, topic = choose.choices(range(3), (6, 2, 2))[0], choose.choice(TOPICS)
        words = [[*CLUES][label], *choose.choices(FILLERS, k=choose.randint(4, 12))]
        chances = {"hereby": 0.5 if topic == "legal" else 0, "kindly": 0.5, "maybe": 0.03}
        words += [word for word, chance in chances.items() if choose.random() < chance]
        rows.append(
            {
                "text": f"{' '.join(words)} {number}",
                "label": CLASSES[label],
                "topic": topic,
                # These two repeat the weaknesses, and the last three are no slices.
                "desk": "office" if topic in ("legal", "books") else "shop",
                "queue": CLASSES[label].upper(),
                "price": round(choose.uniform(1, 500), 2),
                "ticket": 1000 + number,
                "customer_id": number % 7,
                "note": f"seen by {number} on the {topic} desk",
            }
        )
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return rows


def is_right(victim, row):
    scores = victim([row["text"]])[0]
    return CLASSES[scores.index(max(scores))] == row["label"]

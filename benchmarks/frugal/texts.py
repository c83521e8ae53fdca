"""The texts that are reported on. `frugal` was tuned on none of them."""

from pathlib import Path

from benchmarks.frugal.judgments import is_held_out, mozes_rows

SENTENCES, REVIEWS = 200, 45


def held_out_texts(data: Path) -> dict[str, list[tuple[str, int]]]:
    """The last SST-2 development sentences, and the shortest of the held-out Mozes reviews."""
    lines = (data / "sst2" / "dev.tsv").read_text(encoding="utf-8").splitlines()[-SENTENCES:]
    sentences = [(text.strip(), int(label)) for text, label in (x.split("\t") for x in lines)]
    originals = (row for key, row in mozes_rows(data).items() if key.endswith("_orig"))
    reviews = {(row["text"], int(row["label"])) for row in originals if is_held_out(row["text"])}
    shortest = sorted(reviews, key=lambda review: (len(review[0]), review))[:REVIEWS]
    return {"sentences": sentences, "reviews": shortest}

"""How the report scales: the data of Mozes et al. against ten times as much.

    python -m benchmarks.report

Exits 1 if ten times the data takes over twelve times as long, or 1.5 GB, or if the topics on a
victim's weaknesses add over half to the time. No model is used.
"""

import csv
import json
import random
import sys
import tempfile
from pathlib import Path

from sqlalchemy import select

from benchmarks import public_data, report_topics
from benchmarks.costs import Cost, cost_of
from benchmarks.markdown import show_table
from wordfoil.study.folder import open_study
from wordfoil.study.storage.tables import Participant, Rating

TIMES, MAX_RATIO, MAX_MEGABYTES = 10, 12, 1500
RATINGS_PER_RATER = 30
EXAMPLES = "collected_adversarial_examples.csv"


def multiply(source: Path, target: Path, copies: int) -> None:
    """Each copy has its own workers and a word of its own, so that no text repeats."""
    with (source / EXAMPLES).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    ratings = json.loads((source / "ratings.json").read_bytes())
    workers = (source / "task_4.json").read_bytes()
    originals = sum(row["id"].endswith("_orig") for row in rows)
    all_rows, all_ratings, all_workers = [], {}, {}
    for copy in range(copies):
        word, offset = f" copy{copy}", copy * originals
        all_rows += [r | {"id": moved(r["id"], offset), "text": r["text"] + word} for r in rows]
        all_ratings |= {moved(name, offset): values for name, values in ratings.items()}
        for name, worker in json.loads(workers).items():
            all_workers[f"{name}-{copy}"] = worker
            for submission in worker["submissions"]:
                for iteration in submission["iterations"]:
                    iteration["text"] += word
    target.mkdir()
    with (target / EXAMPLES).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(all_rows)
    (target / "ratings.json").write_text(json.dumps(all_ratings))
    (target / "task_4.json").write_text(json.dumps(all_workers))


def moved(name: str, offset: int) -> str:
    number, source = name.split("_", 1)
    return f"{int(number) + offset}_{source}"


def simulate_raters(folder: Path) -> None:
    """The data has no rater ids, and raters crossed with texts are the mixed model's hard case."""
    choose = random.Random(0)
    with open_study(folder) as study, study.session() as session:
        by_item: dict[int, list[Rating]] = {}
        for rating in session.scalars(select(Rating).filter_by(criterion="naturalness")):
            by_item.setdefault(rating.item_id, []).append(rating)
        count = sum(map(len, by_item.values())) // RATINGS_PER_RATER
        raters = [Participant(pseudonym=f"simulated-{n}", role="rater") for n in range(count)]
        session.add_all(raters)
        session.flush()
        for own in by_item.values():
            for rating, rater in zip(own, choose.sample(raters, len(own)), strict=True):
                rating.participant_id = rater.id
        session.commit()


def run(*arguments: object) -> Cost:
    cost = cost_of(*arguments)
    if cost.status:
        raise SystemExit(cost.said)
    return cost


def measure(source: Path, scratch: Path, copies: int) -> dict[str, Cost]:
    files, study = scratch / f"files-{copies}", scratch / f"study-{copies}"
    multiply(source, files, copies)
    found = {"import": run("import", study, files, "--format", "mozes")}
    found["report"] = run("report", study, "--no-measure")
    simulate_raters(study)
    found["report, with rater ids"] = run("report", study, "--no-measure")
    results = json.loads((study / "report" / "results.json").read_bytes())
    if "rater" not in results["mixed_model"]["naturalness_delta"]["sd"]:
        raise SystemExit("The mixed model left the raters out, so its cost was not measured.")
    return found


def main(source: Path) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (measure(source, Path(scratch), copies) for copies in (1, TIMES))
        passed = report_topics.check(*(Path(scratch) / f"study-{copies}" for copies in (1, TIMES)))
    rows = []
    for name, (seconds, cpu, *_) in small.items():
        more, more_cpu, peak, *_ = large[name]
        figures = (seconds, more, more / seconds, more_cpu / cpu)
        rows.append([name, *(f"{figure:.1f}" for figure in figures), f"{peak:.0f}"])
        passed &= more / seconds <= MAX_RATIO and peak < MAX_MEGABYTES
    show_table(f"Command|1×, s|{TIMES}×, s|Ratio|Ratio of CPU time|{TIMES}×, peak MB", rows)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(public_data.folder(public_data.MOZES)))

"""How ``init`` scales to a million texts, and what it costs to refuse input past a limit.

    python -m benchmarks.files

Exits 1 if ten times the texts take over twelve times as long, if no progress is shown, if a
refusal does not name its limit, if a file past its size is read before it is refused, or if a small
file that stands for a vast table passes the caps on time or memory. Below the limit a file is read
whole, and its memory is only reported. The victim is a function that does no work.
"""

import random
import shutil
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
from openpyxl.styles import Font

from benchmarks.costs import Cost, cost_of
from benchmarks.markdown import show_table

SMALL, LARGE, MAX_RATIO = 100_000, 1_000_000, 12
#: Reading a file past the limit would take at least this much.
FILE_MEGABYTES = 500
#: The caps for a small file that stands for a vast table.
CAP_SECONDS, CAP_MEGABYTES = 30, 1000
VICTIM = "f = lambda texts: [[0.1, 0.9]] * len(texts)\n"
INIT = ("init", "study", "--victim", "idle:f", "--labels", "negative,positive", "--texts", "data")
IMPORT = ("import", "study", "data", "--format", "textattack")
LOG_HEADER = "original_text,perturbed_text,ground_truth_output,result_type\n"
WORDS = ("a", "the", "film", "plot,", "café", "was", "rather", "dull", "fine", "isn't", "really")
TOO_LONG = "a" * 100_001
SHORT = "a short and rather dull review of a film that nobody has seen or will ever see again"


def run(folder: Path, arguments: Iterable[str]) -> Cost:
    cost = cost_of(*arguments, folder=folder)
    shutil.rmtree(folder / "study", ignore_errors=True)
    return cost


def writer(*parts: Iterable[str]) -> Callable[[Path], None]:
    def write(path: Path) -> None:
        with path.open("w", encoding="utf-8") as file:
            file.writelines(chain(*parts))

    return write


def reviews(count: int) -> Iterator[str]:
    rng = random.Random(0)
    yield "text,label\n"
    for number in range(count):
        yield f'"{" ".join(rng.choices(WORDS, k=20))} {number}",{number % 2}\n'


def filled(line: str) -> Iterator[str]:
    """Copies of a line, up to just under the limit on a file."""
    return repeat(line * 1000, 499_000 // len(line))


def oversized(path: Path) -> None:
    with path.open("wb") as file:
        file.truncate(500_000_001)


def inflating(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
        with archive.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for _ in range(501):
                sheet.write(b" " * 1_000_000)


def refusals() -> Iterator[tuple[str, Iterable[str], str, Callable[[Path], None]]]:
    """Each case's name, its command, the limit that it passes, and how its file is written."""
    yield "A file of 500 MB and a byte", INIT, "file_megabytes", oversized
    yield "A workbook that unpacks to 501 MB", INIT, "file_megabytes", inflating
    yield "JSON nested 10 million deep", INIT, "json_depth", writer(repeat("[" * 10_000, 1000))
    row = '{{"text": "{}", "label": 1}}'.format
    for name, command, write in (
        ("One text of 499 MB", INIT, writer(["text,label\n"], filled("word "), [",1\n"])),
        ("240 texts of 2 MB", INIT, writer(repeat("word " * 400_000 + "\t1\n", 240))),
        (
            "499 MB of CSV, whose last text is a character too long",
            INIT,
            writer(["text,label\n"], filled(f"{SHORT},1\n"), [f"{TOO_LONG},0\n"]),
        ),
        (
            "The same as one JSON list",
            INIT,
            writer(["["], filled(row(SHORT) + ",\n"), [row(TOO_LONG), "]"]),
        ),
        (
            "The same as a TextAttack log, to `import`",
            IMPORT,
            writer([LOG_HEADER], filled(f"{SHORT},{SHORT},1,Failed\n"), [f"{TOO_LONG},a,1,Failed"]),
        ),
    ):
        yield name, command, "text_characters", write


def one_value_parquet(path: Path) -> None:
    text = pa.DictionaryArray.from_arrays([0] * 50_000, ["word " * 18_000])
    table = pa.table({"text": text, "label": [1] * 50_000})
    pq.write_table(table, path, compression="zstd", store_schema=False)


def one_run_parquet(path: Path) -> None:
    table = pa.table({"text": pa.repeat(7, 1_000_000), "label": pa.repeat(1, 1_000_000)})
    with pq.ParquetWriter(path, table.schema, compression="zstd") as file:
        for _ in range(100):
            file.write_table(table)


def far_workbook(rows: int, value: str | None) -> Callable[[Path], None]:
    def write(path: Path) -> None:
        book = openpyxl.Workbook()
        book.active.append(["text", "label"])
        for row in range(2, rows + 2):
            book.active.cell(row, 1, f"A dull film {row}")
            book.active.cell(row, 2, row % 2)
            book.active.cell(row, 16_384, value).font = Font(bold=True)
        book.active.cell(1_048_576, 1).font = Font(bold=True)
        book.save(path)

    return write


def vast_tables() -> Iterator[tuple[str, str, Callable[[Path], None]]]:
    """Each case's name, what its refusal says if it has one, and how its file is written."""
    too_large = "limits.file_megabytes"
    yield "Parquet with one text in 50,000 rows, 4.5 GB", too_large, one_value_parquet
    yield "Parquet with one run of 100 million rows", too_large, one_run_parquet
    yield "5,000 rows with a style in column XFD, and a far row", "", far_workbook(5000, None)
    yield "The same with a value in that column", too_large, far_workbook(5000, "x")
    wide = [
        ",".join(f"c{n}" for n in range(8000)) + "\n",
        *[",".join(["a b c d"] * 8000) + "\n"] * 20,
    ]
    yield "8,000 columns of prose", "--text-column", writer(wide)
    reopening = writer(["text,label\n"], repeat('a","b\n', 100_000))
    yield "100,000 rows that each open a quote", "cannot be used", reopening


def vast_tables_are_cheap(folder: Path) -> bool:
    costs = {}
    for name, refusal, write in vast_tables():
        write(folder / "data")
        costs[name] = cost = run(folder, INIT)
        if cost.status != (2 if refusal else 0) or refusal not in cost.said:
            raise SystemExit(f"{name}: exit {cost.status}.\n{cost.said[:1000]}")
    show_table(
        "Small file|Seconds|CPU seconds|Peak MB", ([n, *columns(c)] for n, c in costs.items())
    )
    return all(c.cpu_seconds < CAP_SECONDS and c.megabytes < CAP_MEGABYTES for c in costs.values())


def columns(cost: Cost) -> list[str]:
    return [f"{cost.seconds:.1f}", f"{cost.cpu_seconds:.1f}", f"{cost.megabytes:.0f}"]


def loading_scales(folder: Path) -> bool:
    costs, rows = [], []
    for count in (SMALL, LARGE):
        writer(reviews(count))(folder / "data")
        costs.append(cost := run(folder, INIT))
        if cost.status:
            raise SystemExit(cost.said)
        rows.append([f"{count:,}", f"{(folder / 'data').stat().st_size / 1e6:.0f}", *columns(cost)])
    small, large = costs
    ratio = large.seconds / small.seconds
    rows.append(["Ratio", "", f"{ratio:.1f}", f"{large.cpu_seconds / small.cpu_seconds:.1f}", ""])
    show_table("Texts|File, MB|Seconds|CPU seconds|Peak MB", rows)
    shown = all(stage in large.said for stage in ("Reading texts", "Storing texts"))
    if not shown:
        print("No progress was shown.")
    return ratio <= MAX_RATIO and shown


def refusing_is_cheap(folder: Path) -> bool:
    costs, unread = {}, True
    for name, command, limit, write in refusals():
        write(folder / "data")
        costs[name] = cost = run(folder, command)
        if cost.status != 2 or f"limits.{limit}" not in cost.said:
            raise SystemExit(f"{name}: not refused by limits.{limit}.\n{cost.said}")
        unread &= limit != "file_megabytes" or cost.megabytes < FILE_MEGABYTES
    show_table("Refused|Seconds|CPU seconds|Peak MB", ([n, *columns(c)] for n, c in costs.items()))
    return unread


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        Path(scratch, "idle.py").write_text(VICTIM)
        checks = (loading_scales, refusing_is_cheap, vast_tables_are_cheap)
        results = [check(Path(scratch)) for check in checks]
    sys.exit(0 if all(results) else 1)

import csv
from wordfoil.study.files.row import Row


def read_named(path, limits, required, optional=()):
    with path.open(newline="", encoding="utf-8-sig") as f:
        for n, r in enumerate(csv.DictReader(f), 2):
            yield Row(f"{path}, row {n}", r, limits)

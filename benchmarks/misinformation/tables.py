"""The results beside the published ones, as Markdown."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from benchmarks.markdown import show_table
from benchmarks.misinformation.experiment import ATTACKS, Task

Cell: TypeAlias = Mapping[str, Any]

# Fazla et al. (2025), as BODEGA / success / queries. The last of each row is OpenFact, whose
# queries are not published.
_PUBLISHED = {
    ("PR2", "bilstm"): ".70/.97/593 .53/.80/61 .29/.38/28 .65/.94",
    ("PR2", "minilm"): ".69/.98/1,373 .43/.70/80 .28/.36/27 .68/.97",
    ("PR2", "minilm-hardened"): ".45/.97/10,287 .20/.32/118 .13/.17/27 .62/.93",
    ("FC", "bilstm"): ".76/1/1,549 .60/.86/133 .48/.58/54 .80/.98",
    ("RD", "bilstm"): ".83/1/3,832 .29/.79/986 .16/.24/233 .84/.95",
    ("C19", "bilstm"): ".72/.99/837 .50/.84/127 .33/.48/61 .72/.91",
    ("HN", "bilstm"): ".90/1/937 .64/.98/488 .41/.53/396 .89/.97",
}
_THEIR_VICTIMS = {"bilstm": "BiLSTM", "minilm": "BERT", "minilm-hardened": "RoBERTa"}
_LEAST_SUCCESS = 0.95


def show(tasks: Mapping[str, Task]) -> bool:
    """Print the tables, and say whether the expectations are met."""
    cells = {
        (name, cell["victim"], cell["attacker"]): cell
        for name, task in tasks.items()
        for grid in task.folder.glob("grid-*")
        for cell in _cells(grid)
    }
    victims, results = [], []
    for (task, victim), published in _PUBLISHED.items():
        record = json.loads((tasks[task].folder / victim / "training.json").read_bytes())
        data, scores = record["data"], record["held_out"]
        sizes = (data["texts"], data["adversarial_examples"], scores["texts"])
        shares = (scores[key] for key in ("accuracy", "majority_accuracy", "macro_f1"))
        victims.append([task, victim, *(f"{n:,}" for n in sizes), *map(_share, shares)])
        own = [cells[task, victim, attack] for attack in ATTACKS]
        results.append([task, victim, own[0]["attacked"], *map(_triple, own)])
        theirs = (f"*{cell.replace('/', ' / ')}*" for cell in published.split())
        results.append(["", f"*published, {_THEIR_VICTIMS[victim]}*", "", *theirs])
    show_table("Task|Victim|Texts|Adversarial|Held out|Accuracy|Commonest class|Macro F1", victims)
    show_table(
        "Task|Victim|Attacked|BeamAttack|BERT-Attack|DeepWordBug|Ensemble (*OpenFact*)", results
    )

    default, *others = (cells["PR2", "bilstm", name] for name in ATTACKS[:3])
    [paper] = _cells(tasks["PR2"].folder / "preset")
    rows = [
        [
            title,
            _interval(cell, "bodega", "bodega"),
            _interval(cell, "success_rate", "success"),
            f"{cell['queries']:,.0f}",
        ]
        for title, cell in (
            ("BeamAttack, k / b / h = 10 / 10 / 10", default),
            ("BeamAttack, the paper's 25 / 50 / 30", paper),
            *zip(("BERT-Attack", "DeepWordBug"), others, strict=True),
        )
    ]
    show_table("PR2, BiLSTM|BODEGA [95%]|Success [95%]|Queries", rows)
    _meets("the paper's k, b and h", paper, others)
    return _meets("the default k, b and h", default, others)


def _cells(folder: Path) -> list[Cell]:
    return list(json.loads((folder / "results.json").read_bytes())["cells"])


def _meets(settings: str, beam: Cell, others: Iterable[Cell]) -> bool:
    checks = {
        f"succeeds on {_LEAST_SUCCESS:.0%} or more": beam["success_rate"] >= _LEAST_SUCCESS,
        **{f"beats {o['attacker']} on BODEGA": beam["bodega"] > o["bodega"] for o in others},
    }
    for claim, met in checks.items():
        print(f"At {settings}, beam {claim}: {'yes' if met else 'NO'}")
    return all(checks.values())


def _interval(cell: Cell, key: str, prefix: str) -> str:
    value, low, high = (cell[name] for name in (key, f"{prefix}_low", f"{prefix}_high"))
    return f"{value:.3f} [{low:.2f}, {high:.2f}]"


def _share(value: float) -> str:
    return f"{value:.2f}".removeprefix("0").removesuffix(".00") or "0"


def _triple(cell: Cell) -> str:
    return f"{_share(cell['bodega'])} / {_share(cell['success_rate'])} / {cell['queries']:,.0f}"

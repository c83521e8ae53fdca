"""The BeamAttack paper's experiment in small, on five misinformation tasks.

    python -m benchmarks.misinformation DATA WORK

DATA holds bodega_tasks/ and counterfitted_neighbors/. WORK gets the victims and the studies, and
the same command resumes there. It prints Markdown tables, and exits 1 unless, on PR2 against the
BiLSTM, BeamAttack succeeds on 95% and has a higher BODEGA score than BERT-Attack and DeepWordBug.
"""

import argparse
from pathlib import Path

from benchmarks.misinformation import tables
from benchmarks.misinformation.experiment import TASKS, Task

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("data", type=Path)
parser.add_argument("work", type=Path)
arguments = parser.parse_args()
if not (arguments.data / "bodega_tasks").is_dir():
    parser.error(f"{arguments.data} has no folder bodega_tasks.")

tasks = {name: Task(name, arguments.data.resolve(), arguments.work) for name in TASKS}
for task in tasks.values():
    task.grid([task.bilstm()])
propaganda = tasks["PR2"]
propaganda.grid([propaganda.bilstm(), *propaganda.transformers()])
raise SystemExit(0 if tables.show(tasks) else 1)

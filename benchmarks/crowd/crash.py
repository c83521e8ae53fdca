"""Kill the server again and again under the full load, then look for every acknowledged answer."""

import random
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.crowd import scene
from benchmarks.crowd.crowd import ARRIVAL_SECONDS, Crowd

KILLS = 20


def main():
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        study = scene.build(Path(scratch) / "study")
        try:
            server = study.serve()
            with Crowd(server.url, scene.human_versions(), workers=50, raters=200) as crowd:
                time.sleep(ARRIVAL_SECONDS)
                for _ in range(KILLS):
                    # Soon after a restart the server is busiest, with everyone's retries.
                    time.sleep(chance.uniform(0.5, 8))
                    server.kill()
                    server.start()
            lost, extra = crowd.ledger.compare(study)
        finally:
            study.close()
    checks, answers = len(crowd.ledger.checks), len(crowd.ledger.answers)
    print(f"{KILLS} kills, {crowd.retries:,} retried requests, {len(crowd.errors)} errors")
    print(f"Acknowledged: {checks:,} checks and {answers:,} ratings")
    print(f"Lost: {lost}. Stored twice or unacknowledged: {extra}.", *crowd.errors[:5], sep="\n")
    sys.exit(bool(lost or extra or crowd.errors or not checks or not answers))


if __name__ == "__main__":
    main()

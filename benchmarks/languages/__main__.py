"""BeamAttack in German, Spanish, Arabic and Chinese: its flips, and whether its words are words.

    python -m benchmarks.languages WORK

Its data cannot be fetched. The folder that WORDFOIL_DATA names must hold labelled texts as
multilingual/de.csv, es.csv, ar.csv and zh.csv. WORK gets the victims and the results, and a second
run goes on where the first stopped. After a change to wordfoil, name a new folder.

Exits 1 unless, in each language, 80% of 30 texts are flipped and 95% of the new words are words of
that language. The readings are model-labelled, and a word without one never counts as good.
To have words read, give each sheet in WORK/sheets to a model in a fresh context, and the folder of
answers to --store-readings.
"""

import argparse
import os
import sys
from pathlib import Path
from statistics import mean

from benchmarks.languages import readings
from benchmarks.languages.attacking import TEXTS, Experiment
from benchmarks.markdown import percent, show_table
from wordfoil.errors import WordfoilError

LANGUAGES = ("de", "es", "ar", "zh")
LEAST_FLIPPED, LEAST_WORDS = 0.8, 0.95


def judged(language, results, read):
    """The cells of a language's row after its accuracy, and whether it meets both targets."""
    flipped = [result["flipped"] for result in results]
    verdicts = [read.get(word.key) for word in readings.new_words(language, results)]
    good = [verdict is True for verdict in verdicts]
    met = (
        len(flipped) == TEXTS
        and mean(flipped) >= LEAST_FLIPPED
        and bool(good)
        and mean(good) >= LEAST_WORDS
    )
    words = percent(good) if good else "none"
    return [len(flipped), percent(flipped), len(good), verdicts.count(None), words], met


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("work", type=Path, nargs="?")
    parser.add_argument("--only", action="append", choices=LANGUAGES)
    parser.add_argument("--arch", choices=("bilstm", "transformer"), default="bilstm")
    parser.add_argument("--store-readings", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    if arguments.store_readings:
        return readings.store_readings(arguments.store_readings)
    if not arguments.work:
        parser.error("name a folder for the victims and the results.")
    data = Path(os.environ.get("WORDFOIL_DATA", "../shared/data"), "multilingual")
    files = {language: data / f"{language}.csv" for language in arguments.only or LANGUAGES}
    if missing := [str(path) for path in files.values() if not path.is_file()]:
        parser.error(f"there is no {', '.join(missing)}. See --help.")

    read, rows, verdicts = readings.stored_readings(), [], []
    for language, path in files.items():
        experiment = Experiment(language, path, arguments.work, arguments.arch)
        accuracy, results = experiment.accuracy(), experiment.results()
        readings.write_sheet(language, results, read, arguments.work / "sheets")
        cells, met = judged(language, results, read)
        seconds = sum(result["cpu_seconds"] for result in results)
        rows.append([language, f"{accuracy:.0%}", *cells, f"{seconds:.0f}", "yes" if met else "NO"])
        verdicts.append(met)
    show_table(
        "Language|Victim's accuracy|Texts|Flipped, %|New words|Unread|Words of the language, %|"
        "Attack's CPU seconds|Met",
        rows,
    )
    print(f"The readings are model-labelled. Unread words are in {arguments.work / 'sheets'}.")
    return sys.exit(not all(verdicts))


if __name__ == "__main__":
    try:
        main()
    except WordfoilError as error:
        sys.exit(str(error))

"""A small chat model as attacker, and as judge beside people. Its answers are model-labelled."""

import argparse
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import torch

import wordfoil
from benchmarks import public_data
from benchmarks.markdown import percent, show_table
from wordfoil.analysis.stats.agreement import agreement, agreement_with
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.documents import read_documents
from wordfoil.study.design.settings import Settings
from wordfoil.study.rating.judging import Judge
from wordfoil.text import Edit, Text

#: Longer texts are left out, for the sake of time.
MOST_CHARACTERS = 800
#: So small a model rambles on and repeats its mistakes, which would take hours on a CPU.
BRIEF = {"llm.reply_tokens": 12, "attacks.llm.checks": 5, "attacks.llm.refusals": 3}
HOME = public_data.TOOLS / "llm"


def mozes():
    """Each text's screen, with its raters' answers."""
    ratings = public_data.mozes_ratings()
    return [
        ({"text": row["text"]}, ratings[row["id"].replace("humanadv", "human_adv")]["sentiment"])
        for row in public_data.mozes_rows()
    ]


def incrediblae():
    return [
        (
            {"first": row["original_samples"], "text": row["adversarial_samples"]},
            [int(float(row[f"annotator{n}_stance"])) for n in (1, 2)],
        )
        for row in public_data.incrediblae_rows()
    ]


def judged(name, rated, criterion, chosen, count):
    settings = overridden(Settings(), {**chosen, "rating.criteria": [criterion]})
    with TemporaryDirectory() as empty:
        judge = Judge(settings, read_documents(Path(empty), settings), criterion)
    short = [one for one in rated if sum(map(len, one[0].values())) <= MOST_CHARACTERS]
    screens, answers = zip(*random.Random(0).sample(short, 150)[:count], strict=True)
    model = pd.DataFrame({"item_id": range(count), "value": judge.answers(screens)}).dropna()
    people = pd.DataFrame(
        {"item_id": n, "criterion": criterion, "value": value}
        for n, own in enumerate(answers)
        for value in own
    )
    among = agreement(people).iloc[0]
    found = agreement_with(model, people, among["level"])
    figures = (found["alpha"], among["alpha"], found["exact"], among["exact"])
    print(name, "answers:", model["value"].value_counts().to_dict())
    return name, criterion, found["texts"], *(f"{figure:.2f}" for figure in figures)


def marked(flip):
    edits = (Edit(edit["index"], f"[{edit['old']} → {edit['new']}]") for edit in flip.edits)
    return Text(flip.before).apply(edits)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="the 360M model, on a fifth")
    parser.add_argument("--only", choices=["attacker", "judge"])
    options = parser.parse_args()
    torch.set_num_threads(1)
    HOME.mkdir(parents=True, exist_ok=True)
    size, share = ("360M", 5) if options.quick else ("1.7B", 1)
    chosen = {
        "llm.model": f"HuggingFaceTB/SmolLM2-{size}-Instruct",
        "llm.precision": "int8",
        "llm.folder": str(HOME),
    }
    if options.only != "attacker":
        show_table(
            "Data|Question|Texts|α with people|α among people|Equal to a rater|Raters equal",
            [
                judged("InCrediblAE", incrediblae(), "meaning", chosen, 150 // share),
                judged("Mozes et al.", mozes(), "sentiment", chosen, 150 // share),
            ],
        )
    if options.only != "judge":
        texts = pd.DataFrame(public_data.sst2("dev")[-30 // share :], columns=["text", "label"])
        found = wordfoil.attack_many(texts, attacks="llm", settings=chosen | BRIEF)
        found = found[found.outcome != "skipped"]
        checks = (found.queries - found.probes - 1).mean()
        show_table(
            "Attacked|Flipped, %|Checks", [(len(found), percent(found.success), f"{checks:.1f}")]
        )
        print(*map(marked, found[found.success].itertuples()), sep="\n")


if __name__ == "__main__":
    main()

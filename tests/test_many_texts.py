"""`attack_many`, recipes from the caller, and the notebook."""

from pathlib import Path

import datasets
import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

import wordfoil
from tests.crowd import tiny
from wordfoil import analysis
from wordfoil.attacks import Greedy, Lookup, Recipe, by_deletion

FRAME = pd.DataFrame(
    {
        "review": ["A good film", "A bad plot", "A good cast"],
        "label": ["pos", "neg", "neg"],
        "success": 7,
    },
    index=[10, 20, 30],
)


def swapping(kit, word: str = "awful", tries: int = 1):
    return Recipe(candidates=Lookup(lambda _: [word] * tries), search=Greedy(by_deletion))


def many(data, attacks=swapping, **options):
    return wordfoil.attack_many(data, tiny.victim, attacks, progress=False, **options)


def test_the_users_columns_stay_and_the_analysis_takes_the_frame():
    found = many(FRAME, [swapping, "deepwordbug"])
    assert (
        found[["review", "label", "success_input"]][:3].to_numpy().tolist()
        == FRAME.to_numpy().tolist()
    )
    assert list(found["outcome"][:3]) == ["success", "failure", "skipped"]
    assert found["after"][0] == "A awful film"

    assert analysis.success_rates(found).loc["swapping", ["n", "success_rate"]].tolist() == [2, 0.5]
    assert analysis.compare_rates(found).loc["deepwordbug - swapping", "texts"] == 2
    assert analysis.success_by_budget(found, [1, 99], charge_probes=True)["swapping"].tolist() == [
        0,
        0.5,
    ]


@pytest.mark.parametrize(
    ("frame", "kept"),
    [
        (FRAME, {"index": [10, 20, 30]}),
        (FRAME.rename_axis("review_id"), {"review_id": [10, 20, 30]}),
        (FRAME.rename_axis("text_id"), {"text_id_input": [10, 20, 30], "text_id": [0, 1, 2]}),
        (FRAME.assign(shop=list("aab")).set_index("shop", append=True), {"shop": list("aab")}),
        (FRAME.assign(shop=list("aab")).set_index("shop", drop=False), {"shop": list("aab")}),
    ],
)
def test_a_frames_index_is_kept_as_a_column(frame, kept):
    assert many(frame)[list(kept)].to_dict("list") == kept


def test_a_list_and_a_data_set_with_its_own_order_of_classes():
    assert list(many(["A good film", "A bad plot"])["outcome"]) == ["success", "failure"]
    rows = datasets.Dataset.from_dict({"text": ["A good film"], "label": [0]})
    named = rows.cast_column("label", datasets.ClassLabel(names=["positive", "negative"]))
    assert (many(rows)["outcome"][0], many(named)["outcome"][0]) == ("skipped", "success")
    assert many([]).empty
    assert list(many([{"text": "A good film", "label": False}])["outcome"]) == ["skipped"]


@pytest.mark.parametrize(
    ("data", "options", "told"),
    [
        (FRAME.assign(review=["Fine", None, "Fine"]), {}, "Row 20: text must be one string"),
        (FRAME.assign(label="spam"), {}, "has the labels spam"),
        (FRAME.rename(columns={"review": "x"}), {}, "Cannot find the text"),
        ([("A good film", 1)], {}, "do not name their parts"),
        (FRAME, {"attacks": swapping(None)}, "A Recipe cannot be an attack"),
        ("One string", {}, "no table of texts"),
        (FRAME, {"settings": {"attacks.plugins.swapping.wrd": "x"}}, "takes word and tries"),
        (
            FRAME,
            {"settings": {"attacks.plugins.swapping.tries": "x"}},
            "swapping.tries: input should",
        ),
    ],
)
def test_a_mistake_is_named(data, options, told):
    with pytest.raises(wordfoil.WordfoilError, match=told):
        many(data, **options)


def test_a_recipe_function_has_settings_of_its_own():
    settings = {"attacks.plugins.swapping.word": "great"}
    assert (
        wordfoil.attack("A bad plot", tiny.victim, attack=swapping, settings=settings).text
        == "A great plot"
    )


@pytest.mark.long
def test_the_notebook_runs():
    notebook = nbformat.read(Path(__file__).parents[1] / "docs" / "attacks.ipynb", 4)
    NotebookClient(notebook, timeout=600).execute()
    assert "success_rate" in str(notebook.cells[-1].outputs)

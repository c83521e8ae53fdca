"""The data that some tests read and that the project may not hold a copy of."""

import os
from pathlib import Path

import pytest

from tests.left_out import skip_for_want

# The code under test must not see WORDFOIL_DATA, so xdist's workers get it under another name.
if named := os.environ.pop("WORDFOIL_DATA", None):
    os.environ["WORDFOIL_TEST_DATA"] = str(Path(named).resolve())
_BESIDE_THE_CLONE = Path(__file__).resolve().parents[2] / "shared" / "data"

_UNPUBLISHED = "It was made for wordfoil's tests and is not published, so ask the maintainers."
#: How to get each set, by its path in the data's folder. The first that fits a path counts.
SOURCES = {
    "../files": _UNPUBLISHED,
    "bodega_tasks": _UNPUBLISHED,
    "counterfitted_neighbors": "Save data/counterfitted_neighbors.json of "
    "github.com/robinjia/certified-word-sub (42006fe) in it.",
    "mozes2021/expected_results.json": _UNPUBLISHED,
    "mozes2021": "Save collected_adversarial_examples.csv, ratings.json and task_4.json of "
    "github.com/maximilianmozes/human_adversaries (bf17d19) in it.",
    "pos_gold": "Save the first 300 sentences of en_pud-ud-test.conllu of "
    "github.com/UniversalDependencies/UD_English-PUD (f16eba4) in it as en_pud_first300.conllu.",
    "prolific_openapi": "Save openapi/_original/prolific-openapi-original.yml of "
    "github.com/api-evangelist/prolific (39038ba) in it as openapi.yml.",
    "ratings_incrediblae": "Save the CSV file of "
    "github.com/GateNLP/CLEF2024_InCrediblAE_Manual_Evaluation_Dataset (3da71ef) in it.",
    "sememe_candidates": _UNPUBLISHED,
    "sst2": "Save SST-2's development set in it as dev.tsv, with text and label and no header.",
    "textattack_logs": "From github.com/QData/TextAttack-Search-Benchmark (6cde19f), save "
    "results/MODEL-test/word-swap-SWAP/strict/SEARCH.csv in it as MODEL_SWAP_strict_SEARCH.csv.",
}


class ResearchData:
    """The data's folder: ``data / "sst2"`` is a path in it, or skips the test if it is absent."""

    folder = Path(os.environ.get("WORDFOIL_TEST_DATA", _BESIDE_THE_CLONE))

    def __truediv__(self, name):
        if reason := self.why_missing(name):
            skip_for_want(reason)
        return self.folder / name

    def why_missing(self, name):
        """A message that says how to get a file or folder, or None if it is there."""
        data_set = next(known for known in SOURCES if name.startswith(known))
        if (self.folder / name).exists():
            return None
        return f"needs $WORDFOIL_DATA/{data_set}. {SOURCES[data_set]}"


@pytest.fixture(scope="session")
def shared_data():
    return ResearchData()

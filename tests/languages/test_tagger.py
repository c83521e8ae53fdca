import sys

import pytest

from wordfoil.errors import SettingError
from wordfoil.languages.english import English


def test_a_missing_spacy_package_is_to_be_downloaded():
    with pytest.raises(SettingError, match=r"spacy download xx_no_such_sm`, or use textblob\.$"):
        English().load_tagger("xx_no_such_sm")


@pytest.mark.parametrize("name", ["missing", ""], ids=["no folder", "an empty folder"])
def test_a_wrong_path_to_a_spacy_model_is_to_be_corrected(tmp_path, name):
    with pytest.raises(SettingError, match=r"is no folder with a spaCy model\. Correct the path"):
        English().load_tagger(str(tmp_path / name))


def test_a_folder_without_spacy_needs_only_spacy(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(SettingError, match=r"spaCy is not installed\. Run `pip install spacy`,"):
        English().load_tagger(str(tmp_path))

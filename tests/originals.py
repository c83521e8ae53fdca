"""Rows of the table of texts, for tests that fill a study by hand."""

from wordfoil.languages.language import load_language
from wordfoil.study.storage.tables import Original
from wordfoil.study.storage.tables.texts import boundaries_of


def new_original(text, context=None, language=None, **columns):
    boundaries = boundaries_of(text, context, language or load_language())
    return Original(text=text, context=context, boundaries=boundaries, **columns)

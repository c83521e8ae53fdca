"""Writes a document as a page, as LaTeX and CSV tables, and as figures."""

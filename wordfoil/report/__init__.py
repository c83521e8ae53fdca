"""The report, which puts a study's results into sentences, tables and figures."""

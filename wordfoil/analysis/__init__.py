"""Statistics, figures and tables from data frames."""

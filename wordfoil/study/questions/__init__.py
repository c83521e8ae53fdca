"""What raters and the exit survey can ask, with one module for each kind of question."""

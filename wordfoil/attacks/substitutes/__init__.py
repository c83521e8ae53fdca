"""Lists of substitutes: the words that could stand at each place of one text."""

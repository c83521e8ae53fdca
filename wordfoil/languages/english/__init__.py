"""English: its dictionary, capitals, word forms and word lists."""

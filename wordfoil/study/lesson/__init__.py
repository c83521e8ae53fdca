"""A lesson: a class attacks a few texts, and then rates its own and the attacks' flips."""

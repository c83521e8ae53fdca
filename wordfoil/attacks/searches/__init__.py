"""Ways to search. Each takes a job and its recipe, and returns the flips to choose from."""

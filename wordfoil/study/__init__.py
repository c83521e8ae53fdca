"""A study's settings, storage and rules. Private."""

"""Putting a study back as a backup has it."""

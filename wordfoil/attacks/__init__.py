"""Attacks: recipes over shared parts."""

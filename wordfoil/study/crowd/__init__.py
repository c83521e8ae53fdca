"""Participants and their work. Functions that change anything belong inside ``writing``."""

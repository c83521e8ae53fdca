"""A simulated crowd against a real server on loopback. Nothing here is a study's result."""

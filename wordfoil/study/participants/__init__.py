"""Who takes part, and what they are owed. Call whatever changes rows inside ``writing``."""

"""Workers' texts, rules and attempts. Call whatever changes data inside a ``writing`` block."""

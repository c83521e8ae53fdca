"""A panel: a few named people who all answer every question about the same items."""

"""What all languages share, and a folder for each language."""

"""Imports and exports: results made elsewhere come in, and a study goes out."""

"""The steps of format 3. Each module has an ``upgrade(study)``, and they run in order of name.

A step imports only ``OldStudy`` and code that is itself part of the format, so that no later change
alters what it does.
"""

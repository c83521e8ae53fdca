"""The steps of format 3. Each module has an ``upgrade(study)``, and they run in order of name.

A step imports nothing of wordfoil but ``OldStudy``, so that no later change alters what it does.
"""

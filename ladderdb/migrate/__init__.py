"""Bring what users have stored up to today's form.

``indexes`` upgrades an index, with the Alembic migrations in the top-level ``migrations/``. Until
then, ``storage/format_1.py`` reads it as it is. ``sites`` reads a site of version 1, and in the
browser, ``game/static/older.js`` takes up what a player saved there.
"""

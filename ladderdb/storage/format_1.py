"""Read an index in format 1 as if it were in today's format, without changing the file.

A temporary view hides the table of the same name. So on opening, each table that has since gained
columns gets a view that adds them, and queries need not know which format they are reading.
"""

from ladderdb.storage.connection import Database
from ladderdb.words.vocabulary import UNFAMILIAR

# A byte for each word of a lexicon. SQLite has no simpler way to repeat one.
_ZERO_FOR_EACH_WORD = "zeroblob(length(tiers))"
_AUDIENCES = f"CAST(replace(hex({_ZERO_FOR_EACH_WORD}), '00', char({UNFAMILIAR})) AS BLOB)"

# What stands in for each column that format 1 lacks.
MISSING_COLUMNS = {
    "build": {"has_familiar": "0", "has_children": "0", "has_moves": "0", "checksum": "0"},
    "lengths": {"familiar_words": "0", "children_words": "0", "additions": "0"},
    "words": {
        "familiarity": "0",
        "audience": str(UNFAMILIAR),
        "component_familiar": "NULL",
        "component_children": "NULL",
    },
    "lexicons": {
        "familiarities": _ZERO_FOR_EACH_WORD,
        "audiences": _AUDIENCES,
        "familiarity_checksum": "0",
    },
}
# These hold the further moves, so nothing asks for them while has_moves is 0.
MISSING_TABLES = ("additions", "anagrams", "joined_components")


def add_missing_columns(database: Database) -> None:
    database.rows("PRAGMA temp_store = MEMORY")  # so that no folder need be writable
    for table, columns in MISSING_COLUMNS.items():
        added = ", ".join(f"{value} AS {name}" for name, value in columns.items())
        database.rows(f"CREATE TEMP VIEW {table} AS SELECT *, {added} FROM main.{table}")

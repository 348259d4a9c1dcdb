"""Format 2: familiar words, and the buckets and component ids of further moves.

This makes room for them. ``ladderdb upgrade`` runs it on a copy of an index, and fills them in.
"""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, Text, text

revision = "2"
down_revision = "1"

# Each new column's type, and what it holds in the rows that are already there.
_COLUMNS = {
    ("build", "has_familiar"): (Boolean, "0"),
    ("build", "has_children"): (Boolean, "0"),
    ("build", "has_moves"): (Boolean, "0"),
    ("build", "checksum"): (Integer, "0"),
    ("lengths", "familiar_words"): (Integer, "0"),
    ("lengths", "children_words"): (Integer, "0"),
    ("lengths", "additions"): (Integer, "0"),
    ("words", "familiarity"): (Integer, "0"),
    ("words", "audience"): (Integer, "2"),
    ("words", "component_familiar"): (Integer, None),
    ("words", "component_children"): (Integer, None),
    ("lexicons", "familiarities"): (LargeBinary, "x''"),
    ("lexicons", "audiences"): (LargeBinary, "x''"),
    ("lexicons", "familiarity_checksum"): (Integer, "0"),
}


def upgrade() -> None:
    op.execute("PRAGMA user_version = 2")
    for (table, name), (kind, default) in _COLUMNS.items():
        filler = text(default) if default else None
        op.add_column(table, Column(name, kind, nullable=not default, server_default=filler))
    op.create_table(
        "additions",
        Column("shorter_id", Integer, ForeignKey("words.id"), primary_key=True),
        Column("longer_id", Integer, ForeignKey("words.id"), primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("additions_by_longer", "additions", ["longer_id"])
    op.create_table(
        "anagrams",
        Column("word_id", Integer, ForeignKey("words.id"), primary_key=True),
        Column("bucket_id", Integer, nullable=False),
    )
    op.create_index("anagrams_by_bucket", "anagrams", ["bucket_id"])
    op.create_table(
        "joined_components",
        Column("vocabulary", Text, primary_key=True),
        Column("component", Integer, primary_key=True),
        Column("with_add_remove", Integer, nullable=False),
        Column("with_anagram", Integer, nullable=False),
        Column("with_both", Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def downgrade() -> None:
    for table in ("joined_components", "anagrams", "additions"):
        op.drop_table(table)
    for table, name in _COLUMNS:
        op.drop_column(table, name)
    op.execute("PRAGMA user_version = 1")

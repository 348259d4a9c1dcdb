"""Format 1: words, wildcard buckets and component ids."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, Text

# A revision's name is the format version that it produces.
revision = "1"
down_revision = None


def upgrade() -> None:
    op.execute("PRAGMA application_id = 1279345746")  # "LADR"
    op.execute("PRAGMA user_version = 1")
    op.create_table(
        "build",
        Column("id", Integer, primary_key=True),
        Column("built_with", Text, nullable=False),
        Column("fingerprint", Text, nullable=False),
        Column("letters", Text, nullable=False),
        Column("has_everyday", Boolean, nullable=False),
        Column("language", Text),
        Column("fold_accents", Boolean, nullable=False),
        Column("options", Text, nullable=False),
    )
    op.create_table(
        "sources",
        Column("id", Integer, primary_key=True),
        Column("role", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("sha256", Text, nullable=False),
        Column("entries", Integer, nullable=False),
    )
    op.create_table(
        "lengths",
        Column("length", Integer, primary_key=True),
        Column("words", Integer, nullable=False),
        Column("everyday_words", Integer, nullable=False),
        Column("standard_words", Integer, nullable=False),
        Column("first_word", Integer, nullable=False),
        Column("memberships", Integer, nullable=False),
    )
    op.create_table(
        "words",
        Column("id", Integer, primary_key=True),
        Column("word", Text, nullable=False),
        Column("length", Integer, nullable=False),
        Column("level", Integer, nullable=False),
        Column("tier", Integer, nullable=False),
        Column("component_everyday", Integer),
        Column("component_standard", Integer),
        Column("component_all", Integer, nullable=False),
    )
    op.create_index("words_by_word", "words", ["word"], unique=True)
    op.create_table(
        "buckets",
        Column("id", Integer, primary_key=True),
        Column("pattern", Text, nullable=False),
    )
    op.create_table(
        "bucket_words",
        Column("bucket_id", Integer, ForeignKey("buckets.id"), primary_key=True),
        Column("word_id", Integer, ForeignKey("words.id"), primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("bucket_words_by_word", "bucket_words", ["word_id"])
    op.create_table(
        "lexicons",
        Column("length", Integer, primary_key=True),
        Column("words", Text, nullable=False),
        Column("levels", LargeBinary, nullable=False),
        Column("tiers", LargeBinary, nullable=False),
        Column("bucket_starts", LargeBinary, nullable=False),
        Column("bucket_words", LargeBinary, nullable=False),
        Column("word_starts", LargeBinary, nullable=False),
        Column("word_buckets", LargeBinary, nullable=False),
        Column("checksum", Integer, nullable=False),
    )
    op.execute(
        """CREATE VIEW neighbours (word, neighbour, pattern) AS
        SELECT a.word, b.word, buckets.pattern
        FROM words a
        JOIN bucket_words mine ON mine.word_id = a.id
        JOIN bucket_words theirs ON theirs.bucket_id = mine.bucket_id AND theirs.word_id <> a.id
        JOIN words b ON b.id = theirs.word_id
        JOIN buckets ON buckets.id = mine.bucket_id"""
    )


def downgrade() -> None:
    op.execute("DROP VIEW neighbours")
    for table in ("lexicons", "bucket_words", "buckets", "words", "lengths", "sources", "build"):
        op.drop_table(table)
    op.execute("PRAGMA user_version = 0")

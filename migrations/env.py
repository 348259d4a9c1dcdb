"""Runs the migrations on the connection that ladderdb.storage.writer hands to Alembic."""

from alembic import context

from ladderdb.storage.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()

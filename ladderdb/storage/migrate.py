"""Give a database its schema by running the Alembic migrations."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

# Alembic keeps the running migration in module globals.
_ONE_AT_A_TIME = threading.Lock()


def alembic_config() -> Config:
    package = Path(__file__).resolve().parent.parent
    installed = package / "_migrations"
    folder = installed if installed.is_dir() else package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(connection: Connection) -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    with _ONE_AT_A_TIME:
        command.upgrade(config, "head")

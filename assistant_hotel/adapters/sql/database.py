"""Opens the database and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Engine, MetaData, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from assistant_hotel.domain.errors import SetupError
from assistant_hotel.resources import MIGRATIONS

metadata = MetaData()


def open_database(url: str) -> Engine:
    try:
        engine = _create_engine(url)
        _migrate(engine)
    except (SQLAlchemyError, OSError, ImportError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise SetupError(f"Can't open the database ({cause}). Check ASSISTANT_HOTEL_DATABASE_URL.") from None
    except CommandError:
        raise SetupError("This database was written by a later version. Upgrade assistant-hotel.") from None
    return engine


def _create_engine(url: str) -> Engine:
    parsed = make_url(url)
    if parsed.get_backend_name() != "sqlite":
        return create_engine(parsed, pool_pre_ping=True, hide_parameters=True)
    if not parsed.database or parsed.database == ":memory:":
        raise SetupError("ASSISTANT_HOTEL_DATABASE_URL must name a file, such as sqlite:///hotels.sqlite.")
    Path(parsed.database).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(parsed, connect_args={"timeout": 30}, hide_parameters=True)
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # The driver opens no transaction for DDL, and a half-applied migration could never be run again.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")

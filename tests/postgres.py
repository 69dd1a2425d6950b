"""A throw-away PostgreSQL on loopback, from Debian's binaries."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest

# PostgreSQL refuses to run as root.
OWNER = "postgres" if os.getuid() == 0 else None


class Postgres:
    def __init__(self, binaries, folder):
        self.binaries, self.folder = binaries, folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def run(self, program, *arguments):
        command = [self.binaries / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=OWNER, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.run("pg_ctl", "stop", "-w", "-m", "immediate")

    def url(self, database):
        return f"postgresql://hotel@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty one."""
        name = f"test_{uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_postgres():
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Needs PostgreSQL: apt-get install postgresql")
    # Not under pytest's folder, which another user can't enter.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        server = Postgres(found[-1].parent, Path(folder))
        server.run("initdb", "-U", "hotel", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        try:
            server.start()
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server

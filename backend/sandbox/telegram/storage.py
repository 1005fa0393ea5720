"""The stand-in's own SQLite file. It is read once at start and written through on every change."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson


class Storage:
    def __init__(self, path: Path | None) -> None:
        self._db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
        # A killed process loses nothing at this level, and a rehearsal chat need not outlive a power cut.
        self._db.executescript("""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS records (kind TEXT, key TEXT, body BLOB, PRIMARY KEY (kind, key));
        """)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def atomic(self) -> Iterator[None]:
        self._db.execute("SAVEPOINT change")
        try:
            yield
        except BaseException:
            self._db.execute("ROLLBACK TO change")
            raise
        finally:
            self._db.execute("RELEASE change")

    def put_bytes(self, kind: str, key: object, body: bytes) -> None:
        self._db.execute(
            "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
            (kind, str(key), body),
        )

    def get_bytes(self, kind: str, key: object) -> bytes | None:
        query = "SELECT body FROM records WHERE kind = ? AND key = ?"
        row = self._db.execute(query, (kind, str(key))).fetchone()
        return bytes(row[0]) if row else None

    def put(self, kind: str, key: object, value: object) -> None:
        self.put_bytes(kind, key, orjson.dumps(value))

    def get(self, kind: str, key: object) -> Any:
        body = self.get_bytes(kind, key)
        return None if body is None else orjson.loads(body)

    def all(self, kind: str) -> list[Any]:
        """Every value of a kind, oldest first."""
        rows = self._db.execute("SELECT body FROM records WHERE kind = ? ORDER BY rowid", (kind,))
        return [orjson.loads(body) for (body,) in rows]

    def delete(self, kind: str, key: object) -> None:
        self._db.execute("DELETE FROM records WHERE kind = ? AND key = ?", (kind, str(key)))

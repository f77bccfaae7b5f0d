"""Where each source has got to, on this host."""

from pathlib import Path

from logweir.storage.database import Database

_SCHEMA = ["CREATE TABLE cursors (source TEXT, name TEXT, value BLOB, PRIMARY KEY (source, name))"]


class SourceCursors:
    def __init__(self, data_dir: Path, source: str) -> None:
        self._database = Database(data_dir / "sources.sqlite", _SCHEMA)
        self._source = source

    def load(self) -> dict[str, bytes]:
        with self._database.reading() as connection:
            return dict(connection.execute("SELECT name, value FROM cursors WHERE source = ?", (self._source,)))

    def save(self, changes: dict[str, bytes | None]) -> None:
        """None deletes."""
        with self._database.writing() as connection:
            for name, value in changes.items():
                if value is None:
                    connection.execute("DELETE FROM cursors WHERE source = ? AND name = ?", (self._source, name))
                else:
                    connection.execute("REPLACE INTO cursors VALUES (?, ?, ?)", (self._source, name, value))

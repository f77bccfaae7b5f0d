"""The process's SQLite connections, which any thread borrows. Their descriptors and memory are bounded."""

import os
import random
import resource
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from logweir.core.errors import StoreError

MOST_CONNECTIONS = 512
_DESCRIPTORS_A_CONNECTION = 4
"""The file, its log and the log's index, and one left for the rest of the process."""
_FORK_PATIENCE_SECONDS = 5


class Opened(NamedTuple):
    connection: sqlite3.Connection
    inode: int


def budget() -> int:
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return MOST_CONNECTIONS if soft < 0 else min(soft // _DESCRIPTORS_A_CONNECTION, MOST_CONNECTIONS)


class ConnectionPool:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._returned = threading.Condition(self._lock)
        self._idle: dict[str, list[Opened]] = {}
        self._borrowed: Counter[str] = Counter()
        self._inherited: set[str] = set()

    def borrow(self, path: str, connect: Callable[[], Opened]) -> Opened:
        """Every borrowed connection goes to `give_back`."""
        if path in self._inherited:
            raise StoreError(f"{path} was in use when this process was forked, so it cannot be locked safely here")
        with self._lock:
            self._borrowed[path] += 1
            opened = idle.pop() if (idle := self._idle.get(path)) else None
            if idle == []:
                del self._idle[path]
        try:
            # Writes through a connection whose file was deleted or replaced would vanish.
            if opened and opened.inode == _inode(path):
                return opened
            if opened:
                opened.connection.close()
                self.close(path)
            self._make_room()
            return connect()
        except BaseException:
            self.give_back(path, None)
            raise

    def give_back(self, path: str, opened: Opened | None) -> None:
        """None if the borrower has closed it."""
        with self._lock:
            if opened:
                self._idle.setdefault(path, []).append(opened)
            self._borrowed[path] -= 1
            if not self._borrowed[path]:
                self._borrowed.pop(path)
                self._returned.notify_all()

    def close(self, path: str) -> None:
        """The file's idle connections, all together: SQLite frees none's descriptor until the last has closed."""
        with self._lock:
            closing = self._idle.pop(path, [])
            self._borrowed[path] += 1
        try:
            for opened in closing:
                opened.connection.close()
        finally:
            self.give_back(path, None)

    def _make_room(self) -> None:
        while True:
            with self._lock:
                if not self._idle or sum(map(len, self._idle.values())) + self._borrowed.total() <= budget():
                    return
                # Jobs go through all ledgers in turn, so the least recently used is the very one that is needed next.
                chosen = random.choice(list(self._idle))
            self.close(chosen)

    def before_fork(self) -> None:
        """A child inherits SQLite's record of its locks but not the locks, so it must begin with no file open."""
        self._lock.acquire()
        self._returned.wait_for(lambda: not self._borrowed, _FORK_PATIENCE_SECONDS)
        while self._idle:
            for opened in self._idle.popitem()[1]:
                opened.connection.close()

    def after_fork_in_parent(self) -> None:
        self._lock.release()

    def after_fork_in_child(self) -> None:
        self._inherited.update(self._borrowed)
        self._borrowed.clear()
        self._returned = threading.Condition(self._lock)
        self._lock.release()


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino  # noqa: PTH116  `Path.stat` takes twice as long
    except FileNotFoundError:
        return None


pool = ConnectionPool()
os.register_at_fork(
    before=pool.before_fork, after_in_parent=pool.after_fork_in_parent, after_in_child=pool.after_fork_in_child
)

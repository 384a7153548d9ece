"""LMDB lets a process open a folder only once, so the drivers on one folder share its environment."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import lmdb

_guard = threading.Lock()
_open: dict[Path, lmdb.Environment] = {}
_users: Counter[Path] = Counter()


@contextmanager
def shared_environment(folder: Path, map_size: int) -> Iterator[lmdb.Environment]:
    with _guard:
        if folder not in _open:
            folder.mkdir(exist_ok=True)
            _open[folder] = lmdb.Environment(str(folder), map_size=map_size, max_readers=1024, mode=0o644)
            _open[folder].reader_check()  # A killed reader's slot would keep old pages from being reused.
        _users[folder] += 1
    try:
        yield _open[folder]
    finally:
        with _guard:
            _users[folder] -= 1
            if not _users[folder]:
                del _users[folder]
                _open.pop(folder).close()

"""An aiosqlite connection that runs a whole job in one trip to its thread."""

import asyncio
import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]


class Connection:
    """Jobs run in the order given, and to their end even if the caller is cancelled."""

    def __init__(self, path: Path, timeout: float, *, create: bool = False) -> None:
        jobs: deque[Callable[[sqlite3.Connection], None]] = deque()
        threads: list[threading.Thread] = []

        class JobRunner(sqlite3.Connection):
            def __init__(self, *arguments: Any, **options: Any) -> None:
                threads.append(threading.current_thread())
                super().__init__(*arguments, **options)

            # A trip to the thread costs more than a statement, and aiosqlite has no public way to send a
            # function there. It does call `commit` there, which we have no other use for.
            def commit(self) -> None:
                jobs.popleft()(self)

        def make() -> None:
            uri = f"{path.as_uri()}?mode={'rwc' if create else 'rw'}"
            options: dict[str, Any] = {
                "isolation_level": None,
                "factory": JobRunner,
                "cached_statements": 256,
            }
            made.set_result(aiosqlite.connect(uri, uri=True, timeout=timeout, **options))

        # A thread is a daemon if the thread that made it is. So a program that forgets to close still exits.
        made: Future[aiosqlite.Connection] = Future()
        threading.Thread(target=make, daemon=True).start()
        self._connection = made.result()
        self._jobs = jobs
        self._threads = threads
        self._opening = asyncio.ensure_future(self._connection)
        self._closing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await asyncio.shield(self._opening)  # Cancelled, aiosqlite would leave the new connection unclosed.

    async def run(self, job: Job[T]) -> T:
        results: list[T] = []
        self._jobs.append(lambda connection: results.append(job(connection)))
        await self._connection.commit()
        return results[0]

    def close(self) -> asyncio.Task[None]:
        """Begin to close, once the jobs already given have run. Safe to repeat."""
        self._closing = self._closing or asyncio.create_task(self._close())
        return self._closing

    async def _close(self) -> None:
        [opened] = await asyncio.gather(self._opening, return_exceptions=True)
        if isinstance(opened, Exception):
            # aiosqlite stops its thread without waiting, and the thread fails loudly if the loop closes first.
            for thread in self._threads:
                await asyncio.to_thread(thread.join)
        await self._connection.close()

"""A pool of connections for either engine. asyncpg's own spends a task on every release."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from yoke_store.errors import StorageError, StorageUnavailableError

C = TypeVar("C")


class Pool(Generic[C]):
    def __init__(
        self, connect: Callable[[], Awaitable[C]], drop: Callable[[C], None], size: int, timeout: float
    ) -> None:
        self._connect = connect
        self._drop = drop
        self._size = size
        self._timeout = timeout
        self._free = asyncio.Semaphore(size)
        self._idle: list[C] = []
        self._closed = False

    async def acquire(self) -> C:
        if self._free.locked():
            await self._wait()
        else:
            await self._free.acquire()
        try:
            if self._closed:
                raise StorageError("the backend was closed while this call waited for a connection")
            return self._idle.pop() if self._idle else await self._connect()
        except BaseException:
            self._free.release()
            raise

    async def _wait(self) -> None:
        try:
            async with asyncio.timeout(self._timeout):
                await self._free.acquire()
        except TimeoutError:
            raise StorageUnavailableError(
                f"all {self._size} connections stayed busy for {self._timeout:g} s; "
                "keep transactions short, or raise `pool_size`"
            ) from None

    def release(self, connection: C, *, reuse: bool = True) -> None:
        if reuse and not self._closed:
            self._idle.append(connection)
        else:
            self._drop(connection)
        self._free.release()

    def take_idle(self) -> list[C]:
        idle, self._idle = self._idle, []
        return idle

    def close(self) -> list[C]:
        """Return the idle connections for the caller to close. Busy ones are dropped as they come back."""
        self._closed = True
        return self.take_idle()

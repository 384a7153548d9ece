"""The in-process backend."""

from yoke_store.backends.memory.driver import MemoryDriver
from yoke_store.stores import StorageBackend


class MemoryStorageBackend(StorageBackend):
    """Keeps everything in this object, with no durability. It passes every other tier of the contract.

    Args:
        lock_timeout: How many seconds a write waits for an open transaction.
    """

    def __init__(self, *, lock_timeout: float = 10.0) -> None:
        super().__init__(MemoryDriver(lock_timeout))

    @classmethod
    def from_url(cls, url: str, *, lock_timeout: float = 10.0) -> "MemoryStorageBackend":
        if url.partition("://")[2]:
            raise ValueError("a memory URL takes no name or settings; write it as memory://")
        return cls(lock_timeout=lock_timeout)


__all__ = ["MemoryDriver", "MemoryStorageBackend"]

"""Hypothesis for the cases: the same examples in every run, each in an empty tenant."""

import itertools
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from yoke_store.stores import StorageBackend

T = TypeVar("T")
PHASES = (Phase.generate, Phase.shrink)


class Examples:
    def __init__(self, storage: StorageBackend, wait: Callable[[Awaitable[Any]], Any], count: int) -> None:
        self.wait = wait
        self.settings = settings(
            max_examples=count,
            derandomize=True,
            database=None,
            deadline=None,
            report_multiple_bugs=False,
            phases=PHASES,
            suppress_health_check=list(HealthCheck),
        )
        self._storage = storage
        self._numbers = itertools.count()

    def empty_tenant(self) -> StorageBackend:
        return self._storage.for_tenant(f"example-{next(self._numbers)}")

    def check(self, strategy: st.SearchStrategy[T], promise: Callable[[StorageBackend, T], Awaitable[None]]) -> None:
        # On an inner function: an inherited `@given` fails a health check in the second subclass.
        @self.settings
        @given(strategy)
        def holds(example: T) -> None:
            self.wait(promise(self.empty_tenant(), example))

        holds()

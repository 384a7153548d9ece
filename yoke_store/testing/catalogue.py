"""Finds the cases: every `test_` function in `cases/<tier>/<topic>.py`, so that none can go unrun."""

import inspect
import pkgutil
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from yoke_store.stores import StorageBackend
from yoke_store.testing import cases
from yoke_store.testing.plugin import TIERS


class Case(NamedTuple):
    tier: str
    topic: str
    function: Callable[..., Any]

    @property
    def name(self) -> str:
        return f"test_{self.topic}__{self.function.__name__.removeprefix('test_')}"

    @property
    def promise(self) -> str:
        return self.function.__name__.removeprefix("test_").replace("_", " ")

    def lack(self, backend: StorageBackend) -> str | None:
        """Return why this backend does not claim what the case checks, or None if it does."""
        missing = backend.missing_tiers()
        if not backend.driver.durable:
            missing["durability"] = f"{type(backend.driver).__name__}.durable is False"
        needed = (self.tier, *getattr(self.function, "needs", ()))
        return next((missing[tier] for tier in needed if tier in missing), None)


def _find() -> Iterator[Case]:
    for found in pkgutil.walk_packages(cases.__path__, f"{cases.__name__}."):
        tier, _, topic = found.name.removeprefix(f"{cases.__name__}.").partition(".")
        for name, function in vars(import_module(found.name)).items():
            if name.startswith("test_"):
                yield Case(tier, topic, function)


def _order(case: Case) -> tuple[int, bool, bool]:
    """With `-x`, the first failure should be the plainest: primitives first, generated examples last."""
    return TIERS.index(case.tier), not inspect.iscoroutinefunction(case.function), case.topic != "driver"


CASES = sorted(_find(), key=_order)

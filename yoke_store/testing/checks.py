"""How a case states what it expects. A failure shows the expected and the actual, with or without pytest's help."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from yoke_store.errors import StorageConflictError

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
_SHOWN = 600


def needs(*tiers: str) -> Callable[[F], F]:
    """Mark a case as needing these tiers as well as its own."""

    def mark(case: F) -> F:
        vars(case)["needs"] = tiers
        return case

    return mark


def expect(actual: object, expected: object, what: str = "wrong result") -> None:
    __tracebackhide__ = True
    if actual != expected:
        raise _mismatch(what, repr(expected), repr(actual))


def expect_exactly(actual: object, expected: object, what: str = "wrong value") -> None:
    """Also tell apart what `==` does not: 1, 1.0 and True, the two zeros, and the order of keys."""
    __tracebackhide__ = True
    if repr(actual) != repr(expected):
        raise _mismatch(what, repr(expected), repr(actual))


@contextmanager
def refused(kind: type[BaseException], naming: str = "") -> Iterator[None]:
    """Expect the block to raise `kind`, with `naming` in its message."""
    __tracebackhide__ = True
    expected = kind.__name__ + (f" naming {naming!r}" if naming else "")
    try:
        yield
    except AssertionError:
        raise
    except Exception as error:
        if not isinstance(error, kind) or naming not in str(error):
            raise _mismatch("wrong error", expected, f"{type(error).__name__}: {error}") from error
    else:
        raise _mismatch("the call was not refused", expected, "no error")


async def winners(calls: Iterable[Awaitable[T]]) -> list[T]:
    """Race the calls, and return the results of those that did not lose with StorageConflictError."""
    results = []
    for outcome in await asyncio.gather(*calls, return_exceptions=True):
        if not isinstance(outcome, BaseException):
            results.append(outcome)
        elif not isinstance(outcome, StorageConflictError):
            raise outcome
    return results


def _mismatch(what: str, expected: str, actual: str) -> AssertionError:
    start = 0
    if max(len(expected), len(actual)) > _SHOWN:  # Show the part in which they first differ.
        pairs = enumerate(zip(expected, actual, strict=False))
        differ = next((place for place, (a, b) in pairs if a != b), min(len(expected), len(actual)))
        start = max(0, differ - _SHOWN // 3)
    expected, actual = (
        "..." * bool(start) + text[start : start + _SHOWN] + "..." * (len(text) > start + _SHOWN)
        for text in (expected, actual)
    )
    return AssertionError(f"{what}\n  expected: {expected}\n    actual: {actual}")

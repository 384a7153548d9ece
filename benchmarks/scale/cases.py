"""How a row of the table is declared."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

PAGE = 50
"""The items in a timed read."""
FEW = 10
"""The items in a timed write."""

_numbers = itertools.count()


class Case(NamedTuple):
    """One call to time.

    Both functions get one namespace, `at`: what `filled` gave, the ids of a chat, and a `stack` that is closed
    once the clock has stopped.

    Attributes:
        name: The public names that it covers, joined by "and". Anything after a comma describes it.
        call: What is timed.
        given: Runs first, untimed. Its result is `at.made`.
        items: For a call that reads or writes `at.n` items: how many, when it is timed.
        small_chats: Whether `at` has the ids of one small chat after another, or those of the huge chat.
    """

    name: str
    call: Callable
    given: Callable | None = None
    items: int | None = None
    small_chats: bool = False

    @property
    def covers(self):
        return self.name.partition(",")[0].split(" and ")


def once(name, call, given=None, items=None):
    return [Case(name, call, given, items)]


def in_chats(name, call, given=None, items=None):
    return [Case(f"{name}, huge chat", call, given, items), Case(f"{name}, small chats", call, given, items, True)]


def unique():
    return f"new-{next(_numbers)}"


async def collect(iterator):
    return [item async for item in iterator]


async def exhaust(iterator):
    async for _ in iterator:
        pass


async def enter(context):
    async with context:
        pass

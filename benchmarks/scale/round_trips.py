"""Counts the calls that reach any driver, or a session or snapshot of one."""

import functools
import inspect
from contextvars import ContextVar

from yoke_store.backends import memory, postgres, sqlite  # noqa: F401 - their classes must exist to be wrapped.
from yoke_store.records import Reader

_METHODS = ("read", "scan", "count", "tenants", "revisions", "write", "write_if_unchanged", "lock", "snapshot")
# A driver's methods call one another, and only the outermost is a round trip.
_inside = ContextVar("inside_driver", default=False)
total = 0


def _count():
    global total
    total += not _inside.get()


def _counting(method):
    async def awaited(*args, **kwargs):
        _count()
        token = _inside.set(True)
        try:
            return await method(*args, **kwargs)
        finally:
            _inside.reset(token)

    def entered(*args, **kwargs):
        _count()
        return method(*args, **kwargs)

    return functools.wraps(method)(awaited if inspect.iscoroutinefunction(method) else entered)


def _family(kind):
    return {kind}.union(*map(_family, kind.__subclasses__()))


def start_counting():
    """Wrap the classes rather than a driver, since commands and copies open drivers of their own."""
    for kind in _family(Reader):
        for name in vars(kind).keys() & _METHODS:
            setattr(kind, name, _counting(vars(kind)[name]))

"""Time as stored: whole microseconds since the epoch, which no driver can shift to another zone."""

import functools
import time
from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def now_micros() -> int:
    return time.time_ns() // 1000


def to_micros(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


@functools.lru_cache(maxsize=8)  # The messages of one commit share their time.
def from_micros(micros: int) -> datetime:
    return _EPOCH + _MICROSECOND * micros


def span_micros(span: timedelta | float, field: str) -> int:
    """Convert a duration, given as a timedelta or in seconds."""
    seconds = span.total_seconds() if isinstance(span, timedelta) else span
    if not isinstance(seconds, int | float) or not 0 <= seconds < 1e12:
        raise ValueError(f"{field} must be a timedelta or a number of seconds, zero or more; got {span!r}")
    return round(seconds * 1_000_000)

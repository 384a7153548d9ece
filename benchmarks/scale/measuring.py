"""Times one case on the small store and the large one in turn, so that drift in the machine hits both alike."""

import gc
import itertools
import statistics
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import NamedTuple

from benchmarks.scale import round_trips

MOST_RATIO = 1.5
PAGE_SIZES = (10, 100)
_PAIRS_IN_A_ROUND = 15
_ROUND_SECONDS = 0.3
_ROUNDS = 4
_SLOW_SECONDS = 0.5
_PATIENCE_SECONDS = 10


class Sample(NamedTuple):
    seconds: float
    trips: int
    peak_megabytes: float | None


@dataclass
class Row:
    """A case's samples in each store. Times are for `units` each: one call, or each of a store's messages."""

    name: str
    units: list[int]
    samples: tuple[list[Sample], list[Sample]] = field(default_factory=lambda: ([], []))
    trips_by_page_size: list[int] | None = None

    @property
    def seconds(self):
        medians = [statistics.median(sample.seconds for sample in samples) for samples in self.samples]
        return [median / units for median, units in zip(medians, self.units, strict=True)]

    @property
    def trips(self):
        return [statistics.median_low(sample.trips for sample in samples) for samples in self.samples]

    @property
    def more_trips(self):
        """Whether every call in the large store made more than is usual in the small one. Races add a few to some."""
        return min(sample.trips for sample in self.samples[1]) > self.trips[0]

    @property
    def ratio(self):
        small, large = self.seconds
        return large / small

    @property
    def queries_per_item(self):
        """Whether the larger page took a further round trip for every ten further items."""
        fewer, more = self.trips_by_page_size or (0, 0)
        return (more - fewer) * 10 >= PAGE_SIZES[1] - PAGE_SIZES[0]


async def attempt(case, store, turn, items, *, long=False):
    chat = store.sample[turn % len(store.sample)] if case.small_chats else store.huge
    async with AsyncExitStack() as stack:
        at = SimpleNamespace(**vars(store), **vars(chat), n=items, stack=stack, peak_megabytes=None)
        at.made = await case.given(at) if case.given else None
        if long:  # Else a full collection, of every store in this process, would fall on the longer run alone.
            gc.freeze()
            gc.collect()
            stack.callback(gc.unfreeze)
        trips, start = round_trips.total, time.perf_counter()
        await case.call(at)
        return Sample(time.perf_counter() - start, round_trips.total - trips, at.peak_megabytes)


_turns = itertools.count()


async def _add_pair(row, case, stores):
    turn = next(_turns)
    for side in (0, 1) if turn % 2 else (1, 0):
        row.samples[side].append(await attempt(case, stores[side], turn, case.items, long=row.units[side] > 1))


async def measure(case, stores, *, per_message=False):
    """Return the case's row. One that comes out too slow is measured again, and every sample counts."""
    row = Row(case.name, [store.size if per_message else 1 for store in stores])
    began = time.perf_counter()
    await _add_pair(row, case, stores)
    if row.samples[1][0].seconds < _SLOW_SECONDS:  # Then the first pair was only to warm up.
        row = Row(row.name, row.units)
    for _ in range(_ROUNDS):
        if row.samples[0] and (row.ratio <= MOST_RATIO or time.perf_counter() - began > _PATIENCE_SECONDS):
            break
        deadline = time.perf_counter() + _ROUND_SECONDS
        for _ in range(_PAIRS_IN_A_ROUND):
            await _add_pair(row, case, stores)
            if time.perf_counter() > deadline:
                break
    if case.items:
        for store in stores:  # In both, so that writes leave them alike. The large one's counts are kept.
            await attempt(case, store, 0, PAGE_SIZES[0])
            row.trips_by_page_size = [(await attempt(case, store, 0, items)).trips for items in PAGE_SIZES]
    return row

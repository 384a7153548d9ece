"""The order of a transcript."""

import asyncio
from datetime import UTC, datetime, timedelta

from hypothesis import strategies as st

from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.generating import Examples
from yoke_store.testing.room import Room, at, furnish


async def test_ties_keep_the_order_stored_whatever_the_ids(room: Room) -> None:
    for id in "cadb":
        await room.say(room.ada, id, id=id, received_at=at(0))
    expect(await room.transcript(), list("cadb"))


async def test_one_microsecond_decides_the_order_also_before_1970(room: Room) -> None:
    moments = [datetime(1, 1, 1, tzinfo=UTC), datetime(1969, 12, 31, tzinfo=UTC), at(0), at(0.000001), at(0.000002)]
    for moment in reversed(moments):
        await room.say(room.ada, str(moment), received_at=moment)
    expect(await room.transcript(), list(map(str, moments)))


async def test_the_near_future_sorts_as_now_and_the_far_future_is_refused(room: Room) -> None:
    soon = datetime.now(UTC) + timedelta(hours=23)
    expect((await room.say(room.ada, "fast clock", received_at=soon)).received_at, soon)
    await room.say(room.bob, "answer")
    with refused(ValueError, "received_at"):
        await room.say(room.ada, "tomorrow", received_at=soon + timedelta(hours=2))
    expect(await room.transcript(), ["fast clock", "answer"])


def test_any_messages_sort_by_received_at_and_then_as_stored(examples: Examples) -> None:
    async def promise(storage: StorageBackend, plan: list[tuple[int | None, bool]]) -> None:
        room = await furnish(storage)
        await asyncio.gather(
            *(
                (room.think if private else room.say)(room.bot, str(n), received_at=at(second) if second else None)
                for n, (second, private) in enumerate(plan)
            )
        )
        order = sorted(range(len(plan)), key=lambda n: plan[n][0] or float("inf"))
        expect(await room.view(room.bot), [str(n) for n in order])
        expect(await room.transcript(), [str(n) for n in order if not plan[n][1]])

    examples.check(st.lists(st.tuples(st.none() | st.integers(1, 4), st.booleans()), max_size=20), promise)

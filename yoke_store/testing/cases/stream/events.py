"""Appending, reading and pruning."""

import asyncio
import time
from typing import Any

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.models.limits import MAX_PAYLOAD_BYTES
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, expect_exactly, refused
from yoke_store.testing.generating import Examples
from yoke_store.testing.values import AWKWARD, JSON


async def _seqs(storage: StorageBackend, after: int = 0, limit: int = 1_000) -> list[int]:
    return [event.seq for event in await storage.events.read(after, limit=limit)]


async def test_an_event_reads_back_with_every_field(storage: StorageBackend) -> None:
    before = time.time_ns() // 1_000_000
    result = await storage.events.append("a.b", AWKWARD, id="e", correlation="c", priority=-(2**31), group_id="g")
    [event] = await storage.events.read()
    expect((result.seq, result.id), (1, "e"))
    fields = {"seq": 1, "id": "e", "type": "a.b", "correlation": "c", "priority": -(2**31), "group_id": "g"}
    expect({name: getattr(event, name) for name in fields}, fields)
    expect_exactly(event.payload, AWKWARD)
    expect(before <= event.at <= time.time_ns() // 1_000_000, True, f"{event.at} is now, in epoch milliseconds")


async def test_seqs_have_no_gaps_whatever_races_fails_or_rolls_back(storage: StorageBackend) -> None:
    results = await asyncio.gather(*(storage.events.append("a", n) for n in range(20)))
    with refused(ZeroDivisionError):
        async with storage.transaction() as tx:
            await tx.events.append("a", "undone")
            raise ZeroDivisionError
    with refused(ValueError, "payload"):
        await storage.events.append("a", float("nan"))
    results.append(await storage.events.append("a", 20))
    expect(await _seqs(storage), list(range(1, 22)))
    expect({each.payload: each.seq for each in await storage.events.read()}, {n: r.seq for n, r in enumerate(results)})
    expect(
        (await storage.events.last_seq(), await _seqs(storage, 8, 3), await _seqs(storage, 21)), (21, [9, 10, 11], [])
    )


async def test_a_cursor_beyond_the_last_event_is_an_error(storage: StorageBackend) -> None:
    for last in range(2):
        expect(await _seqs(storage, last), [])
        with refused(StorageConflictError, "ahead of the stream"):
            await storage.events.read(last + 1)
        await storage.events.append("a", None)


async def test_each_tenant_has_its_own_stream(storage: StorageBackend) -> None:
    other = storage.for_tenant("other")
    await storage.events.append("a", "mine", id="e")
    expect(await other.events.last_seq(), 0)
    expect((await other.events.append("a", "theirs", id="e")).seq, 1)
    expect([[event.payload for event in await each.events.read()] for each in (storage, other)], [["mine"], ["theirs"]])


async def test_appending_an_id_again_returns_the_first_result_also_in_a_race(storage: StorageBackend) -> None:
    results = await asyncio.gather(*(storage.events.append("a", n, id="e") for n in range(8)))
    expect([*results, await storage.events.append("b", None, id="e")], results[:1] * 9)
    expect(await _seqs(storage), [1])


async def test_a_generated_id_is_found_again_but_one_that_only_looks_like_it_is_new(storage: StorageBackend) -> None:
    first = await storage.events.append("a", None)
    expect(await storage.events.append("b", None, id=first.id), first)
    # Another start, and each of the next few endings: a generated id may end in its seq.
    lookalikes = ["f" + first.id[1:], "0" + first.id[1:], *(first.id[:-1] + digit for digit in "0123")]
    for seq, id in enumerate((each for each in lookalikes if each != first.id), 2):
        result = await storage.events.append("b", None, id=id)
        expect((result.seq, result.id), (seq, id))
        expect(await storage.events.append("b", None, id=id), result)


async def test_a_payload_may_be_4_mib_and_a_type_may_not_be_reserved(storage: StorageBackend) -> None:
    payload = "x" * (MAX_PAYLOAD_BYTES - 2)
    with refused(ValueError, "4 MiB"):
        await storage.events.append("a", payload + "x")
    with refused(ValueError, "reserved"):
        await storage.events.append("conversation.message.posted", {})
    await storage.events.append("a", payload)
    expect([event.payload == payload for event in await storage.events.read()], [True])


async def test_pruning_reuses_no_seq_and_makes_an_old_cursor_an_error(storage: StorageBackend) -> None:
    await asyncio.gather(*(storage.events.append("a", n, id=str(n)) for n in range(520)))
    expect(await storage.events.prune(older_than=3_600), 0, "how many young events were pruned")
    expect(await storage.events.prune(older_than=0), 520)
    expect((await _seqs(storage), await storage.events.last_seq()), ([], 520))
    expect((await storage.events.append("a", None, id="0")).seq, 521)
    expect((await _seqs(storage), await _seqs(storage, 520)), ([521], [521]))
    with refused(StorageNotFoundError, "retention"):
        await storage.events.read(519)


def test_any_json_is_a_payload_that_reads_back_exactly(examples: Examples) -> None:
    async def promise(storage: StorageBackend, payload: Any) -> None:
        await storage.events.append("a", payload)
        expect_exactly([event.payload for event in await storage.events.read()], [payload])

    examples.check(JSON, promise)


async def test_a_transaction_reads_its_own_events_from_a_cursor(storage: StorageBackend) -> None:
    for before in (0, 2):
        async with storage.transaction() as tx:
            first, second = await tx.events.append("a", 1), await tx.events.append("a", 2)
            expect((await _seqs(tx, first.seq), await tx.events.last_seq()), ([second.seq], before + 2))

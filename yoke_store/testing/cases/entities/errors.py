"""Predictable failures raise the documented error, name the cause, and write nothing."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any
from unittest import mock

from yoke_store.errors import StorageConflictError, StorageError, StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room


async def test_a_missing_record_is_not_found_by_name(storage: StorageBackend, room: Room) -> None:
    entities: list[Any] = [storage.principals, storage.personas, storage.chats, storage.participants, storage.turns]
    calls: list[Callable[[str], Any]] = [
        *(call for store in (*entities, storage.messages, storage.relations) for call in (store.get, store.delete)),
        *(partial(store.update, metadata={}) for store in entities),
        *(storage.turns.heartbeat, storage.turns.complete, storage.turns.fail, storage.participants.leave),
        *(storage.messages.list_for_turn, storage.read_states.count_unread, storage.read_states.delete),
        lambda id: storage.turns.create(chat_id=id),
        lambda id: storage.messages.create(turn_id=id, content="hello"),
        lambda id: storage.messages.list(chat_id=id),
        lambda id: storage.read_states.list(message_id=id),
        lambda id: storage.read_states.mark_read(room.ada, through=id),
    ]
    for call in calls:
        with refused(StorageNotFoundError, "no-such-id"):
            await call("no-such-id")


async def test_a_taken_id_is_a_conflict_and_the_first_record_stays(storage: StorageBackend, room: Room) -> None:
    target, *replies = await room.say_all(room.ada, 3)
    personas = [await storage.personas.ensure("slack", name) for name in "ab"]
    creators: list[tuple[Any, Callable[[int], dict[str, Any]]]] = [
        (storage.principals, lambda n: {"name": str(n)}),
        (storage.personas, lambda n: {"principal_id": personas[n].principal_id, "platform": "sms"}),
        (storage.chats, lambda n: {"platform": "slack", "title": str(n)}),
        (storage.participants, lambda n: {"chat_id": room.id, "persona_id": personas[n].id}),
        (storage.turns, lambda n: {"chat_id": room.id, "metadata": {"n": n}}),
        (storage.messages, lambda n: {"turn_id": target.turn_id, "content": str(n)}),
        (storage.relations, lambda n: {"kind": "reply", "message_id": replies[n].id, "target_id": target.id}),
    ]
    for store, fields in creators:
        first = await store.create(id="taken", **fields(0))
        with refused(StorageConflictError, "taken"):
            await store.create(id="taken", **fields(1))
        expect(await store.get("taken"), first)


class _EngineError(Exception):
    """Stands for an exception that the driver's author did not foresee."""


async def test_no_driver_exception_escapes_and_the_backend_recovers(storage: StorageBackend, room: Room) -> None:
    with ExitStack() as broken:
        for method in ("scan", "read", "count", "tenants", "write", "write_if_unchanged", "lock"):
            broken.enter_context(mock.patch.object(storage.driver, method, side_effect=_EngineError("disk on fire")))
        for call in (room.transcript, storage.list_tenants, lambda: room.say(room.ada, "lost")):
            with refused(StorageError):
                await call()
    await room.say(room.ada, "kept")
    expect(await room.transcript(), ["kept"])


async def test_a_closed_backend_refuses_calls_and_opens_again(storage: StorageBackend) -> None:
    async with storage:
        await storage.principals.create(id="nested")
    await storage.principals.get("nested")
    await storage.close()
    for call in (storage.principals.list, storage.principals.create):
        with refused(StorageError, "not open"):
            await call()
    await storage.open()
    principal = await storage.principals.create()
    expect(await storage.principals.get(principal.id), principal)

"""Deleting messages outright."""

from collections.abc import Sequence

from yoke_store.models.base import decode
from yoke_store.models.messages import Message
from yoke_store.records import Scan, schema
from yoke_store.records.rows import EVERYTHING, typed
from yoke_store.records.schema import (
    EXTERNAL_IDS,
    MESSAGES,
    RELATIONS_BY_MESSAGE,
    RELATIONS_BY_TARGET,
    TURNS,
    MessageRow,
)
from yoke_store.records.unit import Unit
from yoke_store.stores.base import remove_some
from yoke_store.stores.read_states import marks_on
from yoke_store.stores.relations import unrelate
from yoke_store.stores.transcript import VISIBLE_LANES


async def remove_message(unit: Unit, row: MessageRow) -> None:
    """Stage the deletion of a message that no relation refers to, with what is kept about it."""
    unit.remove(MESSAGES, row)
    if row.lane not in VISIBLE_LANES:
        return
    if (external_id := decode(Message, row.document).external_id) is not None:
        await remove_some(unit, EXTERNAL_IDS.key, row.chat_id, external_id)
    await remove_some(unit, schema.REACTIONS.key, row.id, limit=EVERYTHING)
    for mark in typed(schema.MARKS, (await unit.read([marks_on(row)]))[0]):
        if not mark.covers:
            unit.remove(schema.MARKS, mark)


async def purge_messages(unit: Unit, ids: Sequence[str]) -> None:
    """Stage the deletion of messages together with all that depends on them."""
    rows = await unit.get_many(MESSAGES, ids)
    turn_ids = {row.turn_id for row in rows.values() if row.turn_id}
    indexes = (RELATIONS_BY_MESSAGE, RELATIONS_BY_TARGET, schema.REACTIONS.key)
    await unit.prefetch(
        [
            *(Scan(index, (id,), EVERYTHING) for id in rows for index in indexes),
            *map(marks_on, rows.values()),
            *((TURNS, (id,)) for id in turn_ids),
            *(Scan(schema.MESSAGES_BY_TURN, (id,)) for id in turn_ids),
        ]
    )
    annotations = []
    for row in rows.values():
        for relation in await unit.scan(RELATIONS_BY_MESSAGE, row.id):
            await unrelate(unit, relation)
        for relation in await unit.scan(RELATIONS_BY_TARGET, row.id):
            await unrelate(unit, relation)
            if relation.kind != "reply":
                annotations.append(relation.message_id)
    for row in rows.values():
        await remove_message(unit, row)
    for turn in (await unit.get_many(TURNS, turn_ids)).values():
        if turn.status != "open" and not await unit.first(schema.MESSAGES_BY_TURN, turn.id):
            unit.remove(TURNS, turn)
    if annotations:
        await purge_messages(unit, annotations)

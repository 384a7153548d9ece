"""Deleting a chat and erasing a principal: in batches beside live writers, and resumable at any point."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial
from itertools import compress
from typing import Any

from yoke_store.conversations.annotating import erase_content
from yoke_store.records import Index, Row, Scan, Values, schema
from yoke_store.records.rows import EVERYTHING, typed
from yoke_store.records.schema import (
    ACTIVITY,
    MESSAGES,
    MESSAGES_BY_LANE,
    PARTICIPANTS,
    REACTIONS,
    TURNS,
    ParticipantRow,
)
from yoke_store.records.unit import Unit, Write
from yoke_store.stores.base import BATCH, remove_some, require
from yoke_store.stores.transcript import VISIBLE_LANES
from yoke_store.stream.sender import Sender

_MESSAGE_BATCH = 100


class Eraser:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._rows = sender.storage.scope

    def _commit(self, run: Callable[[Unit], Awaitable[Any]]) -> Awaitable[Any]:
        return self._sender.commit(Write(run))

    async def _remove_all(self, index: Index[Any], *prefix: str) -> None:
        while await self._commit(lambda unit: remove_some(unit, index, *prefix)) == BATCH:
            pass

    async def delete_chat(self, chat_id: str) -> None:
        async def close(unit: Unit) -> None:
            activity = await require(unit, ACTIVITY, chat_id, "chat")
            unit.put(ACTIVITY, activity, activity._replace(deleting=1))

        async def finish(unit: Unit) -> None:
            for table in (ACTIVITY, schema.CHATS):
                await remove_some(unit, table.key, chat_id)

        await self._commit(close)
        for index in (
            schema.RELATIONS_BY_CHAT,
            schema.MARKS_BY_CHAT,
            schema.EXTERNAL_IDS.key,
            schema.RUNS.key,
        ):
            await self._remove_all(index, chat_id)
        while await self._commit(partial(_remove_messages, prefix=(chat_id,))):
            pass
        await self._remove_all(schema.TURNS_BY_CHAT, chat_id)
        await self._remove_all(schema.PARTICIPANTS_BY_CHAT, chat_id)
        await self._commit(finish)

    async def erase_principal(self, principal_id: str) -> None:
        async def finish(unit: Unit) -> bool:
            personas = await unit.scan(schema.PERSONAS_BY_PRINCIPAL, principal_id)
            if any(await unit.read([Scan(schema.PARTICIPANTS_BY_PERSONA, (row.id,)) for row in personas])):
                return False
            for persona in personas:
                unit.remove(schema.PERSONAS, persona)
            await remove_some(unit, schema.PRINCIPALS.key, principal_id)
            return True

        await require(self._rows, schema.PRINCIPALS, principal_id, "principal")
        while not await self._commit(finish):  # More than once only if they join a chat meanwhile.
            for persona in await self._rows.scan(schema.PERSONAS_BY_PRINCIPAL, principal_id):
                async for participant in self._rows.walk(schema.PARTICIPANTS_BY_PERSONA, persona.id):
                    await self._erase_participant(participant)

    async def _erase_participant(self, participant: ParticipantRow) -> None:
        id, chat_id = participant.id, participant.chat_id

        async def leave(unit: Unit) -> ParticipantRow | None:
            if await unit.get(PARTICIPANTS, id) is not None:
                await self._sender.storage.participants.leave_in(unit, id)
            return await unit.get(PARTICIPANTS, id)

        async def finish(unit: Unit) -> None:
            if left is not None and await unit.get(PARTICIPANTS, id) == left:  # Else they have rejoined.
                for index in (schema.MARKS.key, schema.RUNS_BY_AUTHOR):
                    await remove_some(unit, index, id, limit=EVERYTHING)
                unit.remove(PARTICIPANTS, left)

        left = await self._commit(leave)
        while await self._commit(partial(_remove_messages, prefix=(chat_id, schema.private_lane(id)))):
            pass
        for lane in reversed(VISIBLE_LANES):  # Edits first: an edit must have its target's author.
            await self._each_of(MESSAGES_BY_LANE, (chat_id, lane), "author", id, _disown_messages)
        await self._each_of(schema.TURNS_BY_CHAT, (chat_id,), "participant_id", id, _disown_turns)
        await self._forget_reactions(chat_id, id)
        await self._commit(finish)

    async def _forget_reactions(self, chat_id: str, author: str) -> None:
        """A reaction that was taken back keeps its emoji in a row that only its target leads to."""

        async def forget(scans: Sequence[Scan], unit: Unit) -> None:
            for found in await unit.read(scans):
                for reaction in typed(REACTIONS, found):
                    if reaction.message_id is None:  # Else they have rejoined, and the erasure goes round again.
                        unit.remove(REACTIONS, reaction)

        async for page in self._pages(MESSAGES_BY_LANE, (chat_id, schema.SPOKEN_LANE), "id"):
            probes = [Scan(REACTIONS.key, (row[0], author), EVERYTHING) for row in page]
            if hits := list(compress(probes, await self._rows.read(probes))):
                await self._commit(partial(forget, hits))

    async def _pages(self, index: Index[Any], prefix: Values, *columns: str) -> AsyncIterator[Sequence[Row]]:
        """Yield rows that start with these columns, without holding up writers."""
        scan = Scan(index, prefix, BATCH, columns=(*columns, *index.columns[len(prefix) :]))
        while page := (await self._rows.read([scan]))[0]:
            yield page
            if len(page) < BATCH:  # Not "until a page is empty", which in a busy chat would be never.
                return
            scan = scan._replace(after=tuple(page[-1][len(columns) :]))

    async def _each_of(
        self,
        index: Index[Any],
        prefix: Values,
        column: str,
        owner: str,
        change: Callable[[Unit, Sequence[str]], Awaitable[None]],
    ) -> None:
        """Change the owner's rows a batch at a time."""
        async for page in self._pages(index, prefix, "id", column):
            ids = [row[0] for row in page if row[1] == owner]
            for start in range(0, len(ids), _MESSAGE_BATCH):
                await self._commit(partial(change, ids=ids[start : start + _MESSAGE_BATCH]))  # type: ignore[call-arg]


async def _remove_messages(unit: Unit, prefix: Values) -> int:
    rows = await unit.scan(MESSAGES_BY_LANE, *prefix, limit=_MESSAGE_BATCH * 2)
    kept = [Scan(table.key, (row.id,), EVERYTHING) for row in rows for table in (schema.SUMMARIES, REACTIONS)]
    for scan, found in zip(kept, await unit.read(kept), strict=True):
        for row in found:
            unit.remove(scan.by.table, row)
    for row in rows:
        unit.remove(MESSAGES, row)
    return len(rows)


async def _disown_messages(unit: Unit, ids: Sequence[str]) -> None:
    await unit.prefetch([Scan(schema.RELATIONS_BY_TARGET, (id, "edit"), EVERYTHING) for id in ids])
    for id in await unit.get_many(MESSAGES, ids):
        await erase_content(unit, await require(unit, MESSAGES, id, "message"), anonymous=True)


async def _disown_turns(unit: Unit, ids: Sequence[str]) -> None:
    for turn in (await unit.get_many(TURNS, ids)).values():
        unit.replace(TURNS, turn._replace(participant_id=None, metadata=None))

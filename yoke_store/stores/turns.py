"""Turns."""

from datetime import datetime, timedelta
from typing import Any, get_args

from pydantic_core import from_json, to_json

from yoke_store.errors import StorageConflictError
from yoke_store.models import clock
from yoke_store.models.base import assemble
from yoke_store.models.entities import Turn, TurnStatus
from yoke_store.models.limits import MAX_ENTITY_BYTES
from yoke_store.models.pages import ListOptions, ListResult
from yoke_store.models.values import check_key, check_size, check_time, copy_object
from yoke_store.records.schema import MESSAGES, MESSAGES_BY_TURN, OPEN_TURNS, TURNS, TURNS_BY_CHAT, TurnRow
from yoke_store.records.scopes import writes
from yoke_store.records.unit import Unit, Write
from yoke_store.stores.base import Store, claim_id, require
from yoke_store.stores.paging import listed, page_of
from yoke_store.stores.transcript import chat_needs, member


class TurnStore(Store):
    """Groups of messages that were produced together."""

    @writes
    async def create(
        self,
        *,
        chat_id: str,
        participant_id: str | None = None,
        status: TurnStatus = "open",
        heartbeat_at: datetime | None = None,
        metadata: dict[str, Any] | None = None,
        id: str | None = None,
    ) -> Turn:
        """Store a turn. Raises StorageNotFoundError without its chat, or if the participant is not in it."""
        if status not in get_args(TurnStatus):
            raise ValueError(f"status must be open, completed or failed; got {status!r:.40}")
        beat = self.scope.now() if heartbeat_at is None else check_time(heartbeat_at, "heartbeat_at")
        document = _encode_metadata(metadata)

        async def run(unit: Unit) -> TurnRow:
            await member(unit, chat_id, participant_id, present=False)
            turn_id = await claim_id(unit, TURNS, id, "turn")
            return begin_turn(unit, turn_id, chat_id, participant_id, status, beat, document)

        return as_turn(await self._commit(run, *chat_needs(chat_id, participant_id)))

    async def get(self, id: str) -> Turn:
        """Return the turn, or raise StorageNotFoundError."""
        return as_turn(await require(self.scope, TURNS, id, "turn"))

    async def list(self, options: ListOptions | None = None, *, chat_id: str) -> ListResult[Turn]:
        """List a chat's turns in the order stored."""
        rows, cursor = await page_of(self.scope, TURNS_BY_CHAT, (check_key(chat_id, "chat_id"),), options)
        return listed([as_turn(row) for row in rows], cursor)

    async def list_orphaned(self, *, older_than: timedelta | float, now: datetime | None = None) -> "_Turns":
        """Return the open turns whose last heartbeat is more than `older_than` before `now`, stalest first.

        A number is in seconds.
        """
        moment = self.scope.now() if now is None else check_time(now, "now")
        cutoff = moment - clock.span_micros(older_than, "older_than")
        orphans = []
        async for row in self.scope.walk(OPEN_TURNS):
            if row.heartbeat_at >= cutoff:
                break
            orphans.append(as_turn(row))
        return orphans

    @writes
    async def heartbeat(self, id: str) -> Turn:
        """Record that an open turn is alive. Raises StorageConflictError if it has ended."""
        return as_turn(await self.scope.commit(move_turn(id, "open", self.scope.now())))

    @writes
    async def complete(self, id: str) -> Turn:
        """End an open turn well. Raises StorageConflictError if it has failed."""
        return as_turn(await self.scope.commit(move_turn(id, "completed")))

    @writes
    async def fail(self, id: str) -> Turn:
        """End an open turn badly. Raises StorageConflictError if it has completed."""
        return as_turn(await self.scope.commit(move_turn(id, "failed")))

    @writes
    async def update(self, id: str, *, metadata: dict[str, Any] | None) -> Turn:
        """Set a turn's metadata."""
        document = _encode_metadata(metadata)

        async def run(unit: Unit) -> TurnRow:
            old = await require(unit, TURNS, id, "turn")
            row = old._replace(metadata=document, updated_at=max(unit.now, old.updated_at))
            unit.replace(TURNS, row)
            return row

        return as_turn(await self._commit(run))

    @writes
    async def delete(self, id: str) -> None:
        """Delete a turn. Raises StorageConflictError while it has messages."""

        async def run(unit: Unit) -> None:
            row = await require(unit, TURNS, id, "turn")
            if await has_messages(unit, id):
                raise StorageConflictError(f"turn {id!r} still has messages; delete them first")
            unit.remove(TURNS, row)

        await self._commit(run)


_Turns = list[Turn]  # Inside the class, `list` is the method.


async def has_messages(unit: Unit, turn_id: str) -> bool:
    namesake = await unit.get(MESSAGES, turn_id)
    return (namesake is not None and namesake.turn_id is None) or bool(await unit.first(MESSAGES_BY_TURN, turn_id))


def begin_turn(
    unit: Unit, id: str, chat_id: str, author: str | None, status: str, beat: int, metadata: str | None = None
) -> TurnRow:
    open_beat = beat if status == "open" else None
    row = TurnRow(id, unit.next_position(), chat_id, author, status, unit.now, unit.now, beat, open_beat, 0, metadata)
    unit.add(TURNS, row)
    return row


def refuse_ended(turn: TurnRow) -> None:
    if turn.status != "open":
        raise StorageConflictError(f"turn {turn.id!r} has {turn.status}; begin a new one")


def end_turn(unit: Unit, turn: TurnRow, status: TurnStatus) -> TurnRow:
    row = turn._replace(status=status, updated_at=max(unit.now, turn.updated_at), open_heartbeat_at=None)
    unit.replace(TURNS, row)
    return row


def move_turn(id: str, status: TurnStatus, beat: int | None = None) -> Write[TurnRow]:
    """Return the write that ends an open turn or, given a `beat`, keeps it open."""

    async def run(unit: Unit) -> TurnRow:
        old = await require(unit, TURNS, id, "turn")
        if old.status == status != "open":
            return old
        refuse_ended(old)
        if beat is None:
            return end_turn(unit, old, status)
        row = old._replace(updated_at=max(unit.now, old.updated_at), heartbeat_at=beat, open_heartbeat_at=beat)
        unit.replace(TURNS, row)
        return row

    return Write(run, [(TURNS, (check_key(id, "the turn's id"),))])


def _encode_metadata(metadata: dict[str, Any] | None) -> str | None:
    if metadata is None:
        return None
    return check_size(to_json(copy_object(metadata, "metadata")), "this turn's metadata", MAX_ENTITY_BYTES)


def as_turn(row: TurnRow) -> Turn:
    return assemble(
        Turn,
        {
            "id": row.id,
            "created_at": clock.from_micros(row.created_at),
            "updated_at": clock.from_micros(row.updated_at),
            "metadata": None if row.metadata is None else from_json(row.metadata),
            "chat_id": row.chat_id,
            "participant_id": row.participant_id,
            "status": row.status,
            "heartbeat_at": clock.from_micros(row.heartbeat_at),
        },
    )

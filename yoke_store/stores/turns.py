"""Turns."""

from datetime import datetime, timedelta
from typing import Any, get_args

from pydantic_core import from_json, to_json

from yoke_store.errors import StorageConflictError
from yoke_store.models import clock
from yoke_store.models.base import assemble, decode
from yoke_store.models.entities import Turn, TurnStatus
from yoke_store.models.ids import new_id
from yoke_store.models.limits import MAX_ENTITY_BYTES
from yoke_store.models.messages import Message
from yoke_store.models.pages import ListOptions, ListResult
from yoke_store.models.values import check_key, check_size, check_time, copy_object
from yoke_store.records import Scan, Values
from yoke_store.records.rows import Rows, typed
from yoke_store.records.schema import (
    MESSAGES,
    MESSAGES_BY_LANE,
    MESSAGES_BY_TURN,
    OPEN_TURNS,
    TURNS,
    TURNS_BY_CHAT,
    MessageRow,
    TurnRow,
)
from yoke_store.records.scopes import writes
from yoke_store.records.unit import Unit, Write
from yoke_store.stores.base import Store, not_found, refuse_if_used, require
from yoke_store.stores.paging import Pager, listed
from yoke_store.stores.transcript import VISIBLE_LANES, begin_turn, chat_needs, member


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
            if id is not None and await find_turn(unit, id) is not None:
                raise StorageConflictError(f"turn {id!r} already exists")
            return await begin_turn(unit, id or new_id(), chat_id, participant_id, status, beat, metadata=document)

        return as_turn(await self._commit(run, *chat_needs(chat_id, participant_id)))

    async def get(self, id: str) -> Turn:
        """Return the turn, or raise StorageNotFoundError."""
        return as_turn(await require_turn(self.scope, id))

    async def list(self, options: ListOptions | None = None, *, chat_id: str) -> ListResult[Turn]:
        """List a chat's turns in the order of its transcript."""
        pager = Pager(self.scope, TURNS_BY_CHAT, [(check_key(chat_id, "chat_id"),)], options)
        [scan] = pager.scans()
        found = [*await self.scope.read([scan])]
        bound = scan.place_of(found[0][-1]) if len(found[0]) == scan.limit else None
        found += [await _lone_turns(self.scope, scan._replace(prefix=(chat_id, lane)), bound) for lane in VISIBLE_LANES]
        rows, cursor = pager.cut(found, whole=True)
        return listed([as_turn(row) for row in typed(TURNS, rows)], cursor)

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
            old = await stored_turn(unit, id)
            row = old._replace(metadata=document, updated_at=max(unit.now, old.updated_at))
            unit.replace(TURNS, row)
            return row

        return as_turn(await self._commit(run))

    @writes
    async def delete(self, id: str) -> None:
        """Delete a turn. Raises StorageConflictError while it has messages."""

        async def run(unit: Unit) -> None:
            row = await stored_turn(unit, id)
            await refuse_if_used(unit, MESSAGES_BY_TURN, id, "turn", "messages")
            unit.remove(TURNS, row)

        await self._commit(run)


_Turns = list[Turn]  # Inside the class, `list` is the method.


def _lone_turn(message: MessageRow) -> TurnRow:
    at = clock.to_micros(decode(Message, message.document).created_at)
    place = (message.id, message.position, message.chat_id, message.sort_at)
    return TurnRow(*place, message.author or None, "completed", at, at, at, None, 1, None)


async def find_turn(rows: Rows, id: str) -> TurnRow | None:
    turn = await rows.get(TURNS, check_key(id, "the turn's id"))
    message = None if turn else await rows.get(MESSAGES, id)
    return _lone_turn(message) if message and message.turn_id is None else turn


async def require_turn(rows: Rows, id: str) -> TurnRow:
    if (turn := await find_turn(rows, id)) is None:
        raise not_found("turn", id)
    return turn


async def stored_turn(unit: Unit, id: str) -> TurnRow:
    """Return a turn that is about to change. One that a lone message stood for gets its own row."""
    turn = await require_turn(unit, id)
    if await unit.get(TURNS, id) is None:
        unit.add(TURNS, turn)
        unit.replace(MESSAGES, (await require(unit, MESSAGES, id, "message"))._replace(turn_id=id))
    return turn


async def _lone_turns(rows: Rows, scan: Scan, bound: Values | None) -> list[TurnRow]:
    """Return a scan's worth of the turns that one lane's messages stand for, stopping at `bound`."""
    turns: list[TurnRow] = []
    async for row in rows.walk(MESSAGES_BY_LANE, *scan.prefix, after=scan.after, reverse=scan.reverse, page=scan.limit):
        if bound is not None and ((row.sort_at, row.position) < bound) == scan.reverse:
            break
        if row.turn_id is None:
            turns.append(_lone_turn(row))
            if len(turns) == scan.limit:
                break
    return turns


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
        old = await require_turn(unit, id)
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

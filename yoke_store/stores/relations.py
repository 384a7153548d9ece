"""Edits, replies and reactions, and the summary that they keep on their target."""

from collections.abc import Sequence
from typing import get_args

from pydantic_core import from_json, to_json

from yoke_store.errors import StorageConflictError
from yoke_store.models import clock
from yoke_store.models.base import assemble, decode
from yoke_store.models.content import ReactionPart
from yoke_store.models.entities import MessageRelation, RelationKind
from yoke_store.models.ids import new_id
from yoke_store.models.messages import Message
from yoke_store.models.pages import ListOptions, ListResult
from yoke_store.models.values import check_key
from yoke_store.records import Scan
from yoke_store.records.rows import EVERYTHING, typed
from yoke_store.records.schema import (
    ANNOTATION_LANE,
    MARKS,
    MESSAGES,
    REACTIONS,
    RELATIONS,
    RELATIONS_BY_CHAT,
    RELATIONS_BY_MESSAGE,
    RELATIONS_BY_TARGET,
    SPOKEN_LANE,
    SUMMARIES,
    MessageRow,
    ReactionRow,
    RelationRow,
    SummaryRow,
)
from yoke_store.records.scopes import writes
from yoke_store.records.unit import Unit
from yoke_store.stores.base import Store, claim_id, require
from yoke_store.stores.paging import Pager, listed
from yoke_store.stores.read_states import marks_on
from yoke_store.stores.transcript import open_chat, tombstone, visible_row

KINDS = get_args(RelationKind)
_LATEST_EDITS = 8  # Not one: then erasing that one would take another query to find the next.
_Relations = list[MessageRelation]  # Inside the class, `list` is the method.


class MessageRelationStore(Store):
    """Edges from a newer message to its target, both visible in one chat. This store emits no events."""

    @writes
    async def create(
        self, *, kind: RelationKind, message_id: str, target_id: str, id: str | None = None
    ) -> MessageRelation:
        """Relate two messages. A reply may have several targets; an edit or a reaction has one.

        Raises StorageNotFoundError unless both are chat-visible, ValueError if they cannot be related so,
        and StorageConflictError for a duplicate or for an edit by somebody else than the author.
        """
        _check_kind(kind)

        async def run(unit: Unit) -> RelationRow:
            message, target = await visible_row(unit, message_id), await visible_row(unit, target_id)
            if message.position <= target.position and message.sort_at <= target.sort_at:
                raise ValueError(f"a relation goes from the newer message, and {message_id!r} is not after its target")
            if await unit.first(RELATIONS_BY_MESSAGE, message_id, kind, target_id) is not None:
                raise StorageConflictError(f"message {message_id!r} is already a {kind} to {target_id!r}")
            if kind != "reply":
                message = await _make_annotation(unit, message)
            elif message.lane != SPOKEN_LANE:
                raise ValueError(f"message {message_id!r} is an edit or a reaction, so it cannot be a reply")
            return await relate(unit, kind, message, target, await claim_id(unit, RELATIONS, id, "relation"))

        return _as_relation(await self._commit(run))

    async def get(self, id: str) -> MessageRelation:
        """Return the relation, or raise StorageNotFoundError."""
        return _as_relation(await require(self.scope, RELATIONS, id, "relation"))

    async def list(
        self,
        options: ListOptions | None = None,
        *,
        chat_id: str | None = None,
        target_id: str | None = None,
        kind: RelationKind | None = None,
    ) -> ListResult[MessageRelation]:
        """List a chat's relations as stored, or those to one target (of one `kind`) in transcript order."""
        if target_id is not None and chat_id is None:
            kinds = KINDS if kind is None else (_check_kind(kind),)
            prefixes = [(check_key(target_id, "target_id"), each) for each in kinds]
            pager = Pager(self.scope, RELATIONS_BY_TARGET, prefixes, options)
        elif target_id is None and kind is None and chat_id is not None:
            pager = Pager(self.scope, RELATIONS_BY_CHAT, [(check_key(chat_id, "chat_id"),)], options)
        else:
            raise ValueError("list relations by chat_id alone, or by target_id and perhaps kind")
        rows, cursor = pager.cut(await self.scope.read(pager.scans()), whole=True)
        return listed([_as_relation(row) for row in typed(RELATIONS, rows)], cursor)

    async def list_from(self, message_id: str) -> _Relations:
        """Return the relations from one message to its targets, as stored."""
        rows = await self.scope.scan(RELATIONS_BY_MESSAGE, check_key(message_id, "message_id"))
        return [_as_relation(row) for row in sorted(rows, key=lambda row: row.position)]

    @writes
    async def delete(self, id: str) -> None:
        """Delete a relation. Both of its messages stay."""

        async def run(unit: Unit) -> None:
            await unrelate(unit, await require(unit, RELATIONS, id, "relation"))

        await self._commit(run)


def _check_kind(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(f"kind must be edit, reply or reaction; got {kind!r:.40}")
    return kind


def _as_relation(row: RelationRow) -> MessageRelation:
    fields = {name: getattr(row, name) for name in MessageRelation.model_fields}
    return assemble(MessageRelation, fields | {"created_at": clock.from_micros(row.created_at)})


async def _make_annotation(unit: Unit, row: MessageRow) -> MessageRow:
    if await unit.first(RELATIONS_BY_MESSAGE, row.id) or await unit.first(RELATIONS_BY_TARGET, row.id):
        raise StorageConflictError(f"message {row.id!r} has a relation already; an edit or a reaction has only one")
    for mark in typed(MARKS, (await unit.read([marks_on(row)]))[0]):
        if mark.covers is None:
            unit.replace(MARKS, mark._replace(covers=0))
    row = row._replace(lane=ANNOTATION_LANE, late_position=None)
    unit.replace(MESSAGES, row)
    return row


def check_target(target: MessageRow, chat_id: str) -> None:
    if target.chat_id != chat_id:
        raise ValueError(f"message {target.id!r} is in another chat; a relation stays within one")
    if target.lane != SPOKEN_LANE:
        raise ValueError(f"message {target.id!r} is an edit or a reaction; refer to the original message")


async def relate(unit: Unit, kind: str, message: MessageRow, target: MessageRow, id: str | None = None) -> RelationRow:
    check_target(target, message.chat_id)
    await open_chat(unit, message.chat_id)
    if kind == "edit":
        if message.author != target.author:
            raise StorageConflictError(f"only its author may edit message {target.id!r}")
        if decode(Message, target.document).redacted:
            tombstone(unit, message)
    row = RelationRow(
        *(id or new_id(), unit.next_position(), message.chat_id, kind, message.id, target.id),
        *(message.sort_at, message.position, unit.now),
    )
    unit.add(RELATIONS, row)
    await _summarise(unit, row, +1, await _count_reaction(unit, message, target) if kind == "reaction" else "")
    return row


async def _count_reaction(unit: Unit, message: MessageRow, target: MessageRow) -> str:
    content = decode(Message, message.document).content
    emoji = next((part.emoji for part in content if isinstance(part, ReactionPart)), None)
    if emoji is None:
        raise ValueError(f"message {message.id!r} has no reaction part, so it cannot be a reaction")
    old = await unit.get(REACTIONS, target.id, message.author, emoji)
    if old is not None and old.message_id is not None:
        raise StorageConflictError(f"this author has already reacted to message {target.id!r} with {emoji!r}")
    unit.put(REACTIONS, old, ReactionRow(target.id, message.author, emoji, message.sort_at, message.id))
    return emoji


def _latest_edits(target_id: str) -> Scan:
    return Scan(RELATIONS_BY_TARGET, (target_id, "edit"), _LATEST_EDITS, reverse=True)


async def prefetch_unrelating(unit: Unit, rows: Sequence[RelationRow]) -> None:
    """Read in two queries what `unrelate` needs for all of these."""
    reactions = [row for row in rows if row.kind == "reaction"]
    messages = await unit.get_many(MESSAGES, [row.message_id for row in reactions])
    await unit.prefetch(
        [
            *((SUMMARIES, (row.target_id,)) for row in rows),
            *(_latest_edits(row.target_id) for row in rows if row.kind == "edit"),
            *(Scan(REACTIONS.key, (row.target_id, messages[row.message_id].author), EVERYTHING) for row in reactions),
        ]
    )


async def unrelate(unit: Unit, row: RelationRow) -> None:
    unit.remove(RELATIONS, row)
    emoji = ""
    if row.kind == "reaction":
        author = (await require(unit, MESSAGES, row.message_id, "message")).author
        for reaction in await unit.scan(REACTIONS.key, row.target_id, author, limit=EVERYTHING):
            if reaction.message_id == row.message_id:
                emoji = reaction.emoji
                unit.replace(REACTIONS, reaction._replace(message_id=None))
    await _summarise(unit, row, -1, emoji)


async def _summarise(unit: Unit, relation: RelationRow, step: int, emoji: str) -> None:
    old = await unit.get(SUMMARIES, relation.target_id)
    empty = SummaryRow(relation.target_id, None, 0, "{}")
    summary = old or empty
    if relation.kind == "reply":
        summary = summary._replace(replies=summary.replies + step)
    elif relation.kind == "edit":
        latest = typed(RELATIONS, (await unit.read([_latest_edits(relation.target_id)]))[0])
        summary = summary._replace(edit_id=latest[0].message_id if latest else None)
    else:
        counts = from_json(summary.reactions)
        counts[emoji] = counts.get(emoji, 0) + step
        summary = summary._replace(reactions=to_json({key: n for key, n in counts.items() if n > 0}).decode())
    if summary != empty:
        unit.put(SUMMARIES, old, summary)
    elif old is not None:
        unit.remove(SUMMARIES, old)

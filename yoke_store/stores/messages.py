"""Messages."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from yoke_store.models.base import decode
from yoke_store.models.limits import MAX_AGENT_VIEW, MAX_PAGE
from yoke_store.models.messages import Body, Message, MessageDraft, MessageRole
from yoke_store.models.pages import ListOptions, ListResult
from yoke_store.models.values import check_integer, check_key
from yoke_store.records import Row, Scan, schema
from yoke_store.records.rows import Rows
from yoke_store.records.schema import EXTERNAL_IDS, MESSAGES, MESSAGES_BY_LANE, TURNS, MessageRow
from yoke_store.records.scopes import writes
from yoke_store.records.unit import Unit
from yoke_store.stores.base import Store, claim_id, refuse_if_used, require
from yoke_store.stores.paging import Pager, listed
from yoke_store.stores.removal import purge_messages, remove_message
from yoke_store.stores.transcript import VISIBLE_LANES, member, not_in_chat, open_chat, store_message
from yoke_store.stores.turns import require_turn, stored_turn

_Messages = list[Message]  # Inside the class, `list` is the method.
_VIEW_COLUMNS = ("sort_at", "position", "document")


class MessageStore(Store):
    """Messages, which never change. This store sees private ones too, and emits no events."""

    @writes
    async def create(
        self,
        *,
        turn_id: str,
        content: Body,
        chat_id: str | None = None,
        role: MessageRole | None = None,
        type: str = "message",
        received_at: datetime | None = None,
        external_id: str | None = None,
        branch_id: str | None = None,
        metadata: dict[str, Any] | None = None,
        id: str | None = None,
    ) -> Message:
        """Store a message by the turn's participant: chat-visible with a `chat_id`, else private.

        It is for imports: nobody is told. Raises StorageNotFoundError without the turn, ValueError if
        `chat_id` is not the turn's, and StorageConflictError if `id` or `external_id` is taken.
        """
        draft = make_draft(content, type, role, metadata, external_id, received_at, branch_id, private=chat_id is None)

        async def run(unit: Unit) -> Message:
            turn = await stored_turn(unit, turn_id)
            if chat_id not in (None, turn.chat_id):
                raise ValueError(f"chat_id is {chat_id!r:.300}, but turn {turn_id!r} is in chat {turn.chat_id!r}")
            author = await member(unit, turn.chat_id, turn.participant_id, present=False)
            message_id = await claim_id(unit, MESSAGES, id, "message")
            return (await store_message(unit, message_id, turn.chat_id, turn, author, draft)).message

        return await self._commit(run, (TURNS, (check_key(turn_id, "turn_id"),)))

    async def get(self, id: str) -> Message:
        """Return the message, private or not, or raise StorageNotFoundError."""
        return decode(Message, (await require(self.scope, MESSAGES, id, "message")).document)

    async def find(self, chat_id: str, external_id: str) -> Message | None:
        """Return the chat's message with this external id, or None."""
        key = check_key(chat_id, "chat_id"), check_key(external_id, "external_id")
        taken = await self.scope.get(EXTERNAL_IDS, *key)
        row = await self.scope.get(MESSAGES, taken.message_id) if taken and taken.action != "unreact" else None
        return None if row is None else decode(Message, row.document)

    async def list(
        self, options: ListOptions | None = None, *, chat_id: str, branch_id: str | None = None
    ) -> ListResult[Message]:
        """List a chat's visible messages by `received_at`, ties in the order stored.

        Edits and reactions are among them. Raises StorageNotFoundError without the chat.
        """
        pager = lane_pager(self.scope, chat_id, VISIBLE_LANES, branch_id, options)
        rows, cursor = pager.cut(await self.scope.read(pager.scans("document")), whole=False)
        if not rows:
            await open_chat(self.scope, chat_id)
        return listed(decode_messages([row[2] for row in rows]), cursor)

    async def list_for_turn(self, turn_id: str) -> _Messages:
        """Return all of a turn's messages, private ones too, oldest first."""
        await require_turn(self.scope, turn_id)
        rows = [row async for row in self.scope.walk(schema.MESSAGES_BY_TURN, turn_id)]
        if not rows and (lone := await self.scope.get(MESSAGES, turn_id)) and lone.turn_id is None:
            rows.append(lone)
        return decode_messages(row.document for row in rows)

    async def list_for_agent_view(self, chat_id: str, chat_participant_id: str, n: int) -> _Messages:
        """Return the last `n` messages this participant may see, oldest first.

        Those are the chat's visible messages and the participant's own private ones. Raises
        StorageNotFoundError if the participant is not in this chat.
        """
        return decode_messages(await agent_view_documents(self.scope, chat_id, chat_participant_id, n))

    @writes
    async def delete(self, id: str) -> None:
        """Delete a message. Raises StorageConflictError while a relation refers to it."""

        async def run(unit: Unit) -> None:
            row = await require(unit, MESSAGES, id, "message")
            await refuse_if_used(unit, schema.RELATIONS_BY_MESSAGE, id, "message", "relations")
            await refuse_if_used(unit, schema.RELATIONS_BY_TARGET, id, "message", "relations")
            await stored_turn(unit, row.turn_id or id)  # The turn outlives its message.
            await remove_message(unit, row)

        await self._commit(run)

    @writes
    async def erase(self, ids: Sequence[str]) -> None:
        """Delete messages whatever refers to them, atomically. Ids that do not exist are passed over.

        Their relations, edits and reactions go too, and the ended turns that this empties. Replies stay.
        """
        keys = [check_key(id, "a message's id") for id in ([ids] if isinstance(ids, str) else ids)]
        await self._commit(lambda unit: purge_messages(unit, keys))


async def agent_view_documents(rows: Rows, chat_id: str, participant_id: str, n: int) -> list[str]:
    """Return what `list_for_agent_view` does, undecoded."""
    check_integer(n, "n", 0, MAX_AGENT_VIEW)
    check_key(chat_id, "chat_id")
    lanes = (*VISIBLE_LANES, schema.private_lane(check_key(participant_id, "chat_participant_id")))
    membership = Scan(schema.PARTICIPANTS.key, (participant_id,), columns=("chat_id",))
    found: list[Row] = []
    while True:
        limit, after = min(n - len(found), MAX_PAGE), found[-1][:2] if found else None
        scans = [Scan(MESSAGES_BY_LANE, (chat_id, lane), limit or 1, after, True, _VIEW_COLUMNS) for lane in lanes]
        chats, spoken, annotations, private = await rows.read([membership, *scans])
        if not chats or chats[0][0] != chat_id:
            raise not_in_chat(participant_id, chat_id)
        page = sorted([*spoken, *annotations, *private], reverse=True)[:limit]
        found += page
        if len(found) == n or len(page) < limit:
            return [row[2] for row in reversed(found)]


def make_draft(
    content: Body,
    type: str,
    role: MessageRole | None,
    metadata: dict[str, Any] | None,
    external_id: str | None = None,
    received_at: datetime | None = None,
    branch_id: str | None = None,
    *,
    private: bool = False,
) -> MessageDraft:
    """Check and copy what a caller gave for a message."""
    fields: dict[str, Any] = {"content": content, "role": role, "private": private}
    if (type, metadata, external_id, received_at, branch_id) != ("message", None, None, None, None):
        fields.update(
            type=type, metadata=metadata, external_id=external_id, received_at=received_at, branch_id=branch_id
        )
    draft: MessageDraft = MessageDraft.__pydantic_validator__.validate_python(fields, by_alias=False, by_name=True)
    return draft


def place(row: MessageRow) -> tuple[int, int]:
    return row.sort_at, row.position


def lane_pager(
    rows: Rows, chat_id: str, lanes: Sequence[str], branch_id: str | None, options: ListOptions | None
) -> Pager:
    check_key(chat_id, "chat_id")
    if branch_id is None:
        return Pager(rows, MESSAGES_BY_LANE, [(chat_id, lane) for lane in lanes], options)
    check_key(branch_id, "branch_id")
    return Pager(rows, schema.MESSAGES_BY_BRANCH, [(chat_id, branch_id, lane) for lane in lanes], options)


def decode_messages(documents: Iterable[str]) -> list[Message]:
    # One by one: in a joined page, one emoji would widen every character, to be narrowed again.
    validate = Message.__pydantic_validator__.validate_json
    return [validate(document, by_name=False) for document in documents]

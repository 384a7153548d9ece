"""The chat that most cases start from, built with the entity stores alone."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import aclosing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from yoke_store.models.entities import ChatParticipant, PrincipalKind
from yoke_store.models.messages import Body, Message
from yoke_store.models.pages import ListOptions, ListResult
from yoke_store.runtime import Runtime
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect

T = TypeVar("T")


@dataclass(frozen=True)
class Room:
    """A chat of two people and an agent, each with an open turn."""

    storage: StorageBackend
    id: str
    ada: str
    bob: str
    bot: str
    turns: dict[str, str]

    async def say(self, author: str, content: Body, **fields: Any) -> Message:
        return await self.storage.messages.create(
            turn_id=self.turns[author], chat_id=self.id, content=content, **fields
        )

    async def say_all(self, author: str, count: int, **fields: Any) -> list[Message]:
        return await asyncio.gather(*(self.say(author, str(number), **fields) for number in range(count)))

    async def think(self, author: str, content: Body, **fields: Any) -> Message:
        """Store a turn-private message."""
        return await self.storage.messages.create(turn_id=self.turns[author], content=content, **fields)

    def page(self, options: ListOptions) -> Awaitable[ListResult[Message]]:
        return self.storage.messages.list(options, chat_id=self.id)

    async def transcript(self) -> list[str]:
        return texts(await walk(self.page))

    async def view(self, participant_id: str, n: int = 1_000) -> list[str]:
        return texts(await self.storage.messages.list_for_agent_view(self.id, participant_id, n))

    async def unread(self, participant_id: str) -> int:
        return await self.storage.read_states.count_unread(participant_id)


async def furnish(storage: StorageBackend, name: str = "room") -> Room:
    chat = await storage.chats.ensure("slack", name)
    ada, bob, bot = await asyncio.gather(
        join(storage, chat.id, "ada"), join(storage, chat.id, "bob"), join(storage, chat.id, "bot", "agent")
    )
    ids = [ada.id, bob.id, bot.id]
    turns = await asyncio.gather(*(storage.turns.create(chat_id=chat.id, participant_id=id) for id in ids))
    return Room(storage, chat.id, ada.id, bob.id, bot.id, {id: turn.id for id, turn in zip(ids, turns, strict=True)})


async def join(storage: StorageBackend, chat_id: str, name: str, kind: PrincipalKind = "human") -> ChatParticipant:
    persona = await storage.personas.ensure("slack", name, name=name, kind=kind)
    return await storage.participants.ensure(chat_id, persona.id)


def at(seconds: float) -> datetime:
    """Return a moment in the past."""
    return datetime(2020, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


def texts(messages: Iterable[Message]) -> list[str]:
    return [message.text for message in messages]


async def walk(
    lister: Callable[[ListOptions], Awaitable[ListResult[T]]], limit: int = 1_000, *, latest: bool = False
) -> list[T]:
    """Return every page's items, oldest first."""
    items: list[T] = []
    cursors: list[str | None] = [None]
    while True:
        page = await lister(ListOptions(limit=limit, cursor=cursors[-1], latest=latest))
        items = page.items + items if latest else items + page.items
        if page.next_cursor is None:
            expect(len(page.items) <= limit, True, "the last page is within the limit")
            expect(bool(page.items) or len(cursors) == 1, True, "a cursor leads to a page that has items")
            return items
        expect(len(page.items), limit, "the size of a page that is not the last")
        expect(cursors.count(page.next_cursor), 0, "how often this cursor was handed out before")
        cursors.append(page.next_cursor)


async def count_up(storage: StorageBackend) -> None:
    """Add one to the name of the principal `counter`, leaving others time to get in between."""
    async with storage.transaction() as tx:
        count = int((await tx.principals.get("counter")).name or "")
        await asyncio.sleep(0.005)
        await tx.principals.update("counter", name=str(count + 1))


async def follow(reader: StorageBackend, writers: list[StorageBackend]) -> list[int]:
    """Return the seqs that a follower sees as each writer appends 20 events, some of them while it sleeps."""
    seen: list[int] = []
    async with aclosing(Runtime(storage=reader).stream(follow=True)) as events:

        async def take(count: int) -> None:
            for _ in range(count):
                seen.append((await anext(events)).seq)

        async def append(writer: StorageBackend) -> None:
            await asyncio.sleep(0.05)
            for _ in range(2):
                await asyncio.gather(*(writer.events.append("tick", None) for _ in range(5)))

        for _ in range(2):
            await asyncio.gather(take(10 * len(writers)), *map(append, writers))
    return seen

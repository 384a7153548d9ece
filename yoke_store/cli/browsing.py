"""`chats`, `show` and `tail`."""

from collections import deque
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from yoke_store.cli.command import Settings
from yoke_store.errors import StorageNotFoundError

if TYPE_CHECKING:
    from yoke_store import Chat, Filter, ListResult, Runtime, StorageBackend, TimelineEntry

Limit = Annotated[int | None, typer.Option(min=1, metavar="N", help="List at most N. A table's default is 50.")]


async def chats(settings: Settings, limit: Limit = None) -> None:
    """List chats, the most recently active first."""
    from yoke_store.cli import output

    async with settings.storage() as storage:
        found = output.listing(
            lambda size, cursor: storage.chats.list_by_activity(limit=size, cursor=cursor), limit, as_json=settings.json
        )
        if settings.json:
            async for chat in found:
                output.print_json(chat)
            return
        rows = [(c.id, c.platform, c.external_id or "", output.shorten(c.title or "", 200)) async for c in found]
        output.print_table(
            ("Id", "Platform", "External id", "Title"), rows, empty=f"No chats in tenant {storage.tenant!r}."
        )


async def show(
    settings: Settings,
    chat: Annotated[str, typer.Argument(metavar="CHAT", help="Its id, or PLATFORM:EXTERNAL_ID.")],
    viewer: Annotated[
        str | None,
        typer.Option("--as", metavar="PARTICIPANT", help="Show the agent view of this participant id or external id."),
    ] = None,
    last: Annotated[int | None, typer.Option("--last", "-n", min=1, metavar="N", help="Only the last N.")] = None,
) -> None:
    """Print a chat's transcript. Times are in UTC."""
    from yoke_store.cli import output, transcript
    from yoke_store.models.limits import MAX_AGENT_VIEW

    console = output.console()
    async with settings.storage() as storage:
        found = await _find_chat(storage, chat)
        if viewer is None:
            async for entry in _timeline(storage, found.id, last):
                if settings.json:
                    output.print_json(entry)
                else:
                    transcript.print_entry(console, entry)
            return
        participant = await _find_participant(storage, found, viewer)
        messages = await storage.messages.list_for_agent_view(found.id, participant, last or MAX_AGENT_VIEW)
        if last is None and len(messages) == MAX_AGENT_VIEW:
            output.note(f"An agent view holds only the last {MAX_AGENT_VIEW:,} messages.")
        names: dict[str | None, str | None] = {None: None}
        for message in messages:
            if settings.json:
                output.print_json(message)
                continue
            if message.persona_id is not None and message.persona_id not in names:
                persona = await storage.personas.get(message.persona_id)
                names[persona.id] = persona.name or persona.external_id
            transcript.print_message(console, message, names[message.persona_id], message.role)


async def _timeline(storage: "StorageBackend", chat_id: str, last: int | None) -> AsyncIterator["TimelineEntry"]:
    from yoke_store.cli.output import listing
    from yoke_store.conversations.reading import ConversationReader

    reader = ConversationReader(storage)

    async def fetch(size: int, cursor: str | None) -> "ListResult[TimelineEntry]":
        page = await reader.timeline(chat_id, limit=size, cursor=cursor, latest=last is not None)
        return page if last is None else page.model_copy(update={"items": page.items[::-1]})

    entries = listing(fetch, last, as_json=True)
    if last is None:
        async for entry in entries:
            yield entry
    else:
        for entry in reversed([each async for each in entries]):
            yield entry


async def _find_chat(storage: "StorageBackend", name: str) -> "Chat":
    with suppress(StorageNotFoundError, ValueError):
        return await storage.chats.get(name)
    platform, _, external_id = name.partition(":")
    with suppress(ValueError):
        if chat := await storage.chats.find(platform, external_id):
            return chat
    raise StorageNotFoundError(
        f"tenant {storage.tenant!r} has no chat {name!r}; give an id from `yoke-store chats`, or PLATFORM:EXTERNAL_ID"
    )


async def _find_participant(storage: "StorageBackend", chat: "Chat", name: str) -> str:
    persona = await storage.personas.find(chat.platform, name)
    participant = await storage.participants.find(chat.id, persona.id) if persona else None
    return participant.id if participant else name


async def tail(
    settings: Settings,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Go on printing events as they come.")] = False,
    last: Annotated[int, typer.Option("--last", "-n", min=0, metavar="N", help="Begin with the last N.")] = 10,
    after: Annotated[int | None, typer.Option(min=0, metavar="SEQ", help="Begin after this seq instead.")] = None,
    type: Annotated[str, typer.Option("--type", metavar="TYPE", help="Only this type. It may end in *.")] = "*",
) -> None:
    """Print the latest events. Times are in UTC."""
    from yoke_store import Filter, Runtime
    from yoke_store.cli import output, transcript

    console, wanted = output.console(), Filter(type)
    async with Runtime(storage=settings.storage()) as runtime:
        after = await _before_last(runtime, wanted, last) if after is None else after
        async with aclosing(runtime.stream(after, wanted, follow)) as events:
            async for event in events:
                if settings.json:
                    output.print_json(event)
                else:
                    transcript.print_event(console, event)


async def _before_last(runtime: "Runtime", wanted: "Filter", count: int) -> int:
    """Return the seq after which the last `count` wanted events come, looking ever further back for them."""
    events = runtime.storage.events
    end, oldest, span = await events.last_seq(), await events.read(limit=1), count
    while count and oldest:
        start = max(end - span, oldest[0].seq - 1)
        seqs = deque([event.seq async for event in runtime.stream(start, wanted)], maxlen=count)
        if len(seqs) == count or start < oldest[0].seq:
            return seqs[0] - 1 if seqs else end
        span *= 8
    return end

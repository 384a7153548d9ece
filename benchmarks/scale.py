"""Times each call on a small store and a large one, in turn: `python -m benchmarks.scale`.

Each store has half of its messages in one huge chat and half in chats of five, so at 1,000,000 messages there
are 100,000 of those. The huge chat ends in a long run of another participant's private messages.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from benchmarks import scale_edges
from tests import postgres
from yoke_store import Filter, ListOptions, MessageDraft, Runtime, backend_from_url

TEXT = "lorem ipsum " * 33
SMALL = 10_000
BATCH = 1_000


async def fill(runtime, size):
    talk = runtime.conversations
    chat = (await talk.ensure_chat("bench", "huge")).id
    ada, bot, spy = [
        await talk.join(chat, name, kind=kind) for name, kind in (("ada", "human"), ("bot", "agent"), ("spy", "agent"))
    ]
    exchange = [MessageDraft(role="user", content=TEXT), MessageDraft(role="assistant", content=TEXT)]
    await talk.add_turns(chat, [MessageDraft(role="system", content=TEXT, private=True)], author=bot.id)
    first = await talk.post_message(chat, TEXT, author=ada.id, branch_id="rare", external_id="first")
    await runtime.append("rare", {})
    for _ in range(size * 4 // 10 // BATCH):
        said = await talk.add_turns(chat, exchange * (BATCH // 2), author=bot.id, user=ada.id)
    for _ in range(size // 10 // BATCH):
        await talk.add_turns(chat, [MessageDraft(content=TEXT, private=True)] * BATCH, author=spy.id)
    await talk.mark_read(ada.id, through=said[-40].id)
    for _ in range(20):
        await talk.post_message(chat, TEXT, author=bot.id, reply_to=first.id)

    small = []
    for start in range(0, size // 10, BATCH):
        chats = await asyncio.gather(
            *(talk.ensure_chat("bench", str(number)) for number in range(start, start + BATCH))
        )
        joined = await asyncio.gather(*(talk.join(each.id, "bot") for each in chats))
        await asyncio.gather(*(talk.add_turns(each.chat_id, exchange[1:] * 5, author=each.id) for each in joined))
        small += joined
    page = await talk.list_messages(chat, latest=True, limit=BATCH)
    while (before := page.next_cursor) and (
        page := await talk.list_messages(chat, latest=True, limit=BATCH, cursor=before)
    ).next_cursor:
        pass
    principals = [(await runtime.storage.personas.get(each.persona_id)).principal_id for each in (ada, bot)]
    return SimpleNamespace(
        chat=chat,
        ada=ada.id,
        bot=bot.id,
        first=first.id,
        last=said[-1].id,
        small=small,
        deep=before,
        principals=principals,
    )


def calls(runtime, s):
    """Return the calls to time by name. Reads come first, since writes change what they would read."""
    talk, storage, numbers = runtime.conversations, runtime.storage, itertools.count()
    view, pick = storage.messages.list_for_agent_view, partial(random.Random(1).choice, s.small)

    async def stream_tail():
        return [event async for event in runtime.stream(await storage.events.last_seq() - 50)]

    async def turn():
        async with talk.turn(s.chat, author=s.bot) as opened:
            await opened.add(TEXT)
            await opened.post(TEXT)

    async def transaction():
        async with storage.transaction() as tx:
            await talk.post_message(s.chat, TEXT, author=s.ada, tx=tx)

    async def react():
        await talk.react(s.last, "+1", author=s.ada)
        await talk.unreact(s.last, "+1", author=s.ada)

    async def redact():
        await talk.redact((await talk.post_message(s.chat, TEXT, author=s.ada)).id)

    async def join():
        await talk.leave((await talk.join(s.chat, f"new-{next(numbers)}")).id)

    async def post_small():
        participant = pick()
        await talk.post_message(participant.chat_id, TEXT, author=participant.id)

    return {
        "get_message": lambda: talk.get_message(s.first),
        "find_message": lambda: talk.find_message(s.chat, "first"),
        "list_messages, last 50": lambda: talk.list_messages(s.chat, latest=True),
        "list_messages, deepest cursor": lambda: talk.list_messages(s.chat, latest=True, cursor=s.deep, limit=20),
        "list_messages, rare branch": lambda: talk.list_messages(s.chat, latest=True, branch_id="rare"),
        "list_messages, any small chat": lambda: talk.list_messages(pick().chat_id, latest=True),
        "agent view, behind private run": lambda: view(s.chat, s.bot, 50),
        "timeline": lambda: talk.timeline(s.chat, latest=True),
        "thread": lambda: talk.thread(s.first),
        "window": lambda: talk.window(s.chat, s.bot, last=50),
        "unread_count": lambda: talk.unread_count(s.ada),
        "seen_by": lambda: talk.seen_by(s.first),
        "inbox, a person's": lambda: talk.inbox(s.principals[0]),
        "inbox, a bot's in every chat": lambda: talk.inbox(s.principals[1]),
        "chats by activity": storage.chats.list_by_activity,
        "chats.list": lambda: storage.chats.list(ListOptions(latest=True)),
        "turns.list": lambda: storage.turns.list(chat_id=s.chat),
        "list_orphaned": lambda: storage.turns.list_orphaned(older_than=60),
        "stream, last 50": stream_tail,
        "queue_stats": runtime.queue_stats,
        "post, huge chat": lambda: talk.post_message(s.chat, TEXT, author=s.ada),
        "post, any small chat": post_small,
        "post, external id": lambda: talk.post_message(s.chat, TEXT, author=s.ada, external_id=str(next(numbers))),
        "post, late": lambda: talk.post_message(
            s.chat, TEXT, author=s.ada, received_at=datetime(2020, 1, 1, tzinfo=UTC)
        ),
        "post, in a transaction": transaction,
        "turn": turn,
        "edit_message": lambda: talk.edit_message(s.first, TEXT, author=s.ada),
        "react and unreact": react,
        "post and redact": redact,
        "mark_read": lambda: talk.mark_read(s.ada, through=s.last),
        "ensure_chat": lambda: talk.ensure_chat("bench", f"new-{next(numbers)}"),
        "join and leave": join,
        "append": lambda: runtime.append("job", {}),
    }


async def timed(call):
    start = time.perf_counter()
    await call()
    return time.perf_counter() - start


async def compare(name, pair, repeats):
    times = [[await timed(call) for call in pair] for _ in range(repeats)]
    small, large = (statistics.median(column) * 1e3 for column in zip(*times, strict=True))
    print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.2f} |", flush=True)


async def mixed_load(runtime, s, seconds=5):
    """Report 99th percentiles with 16 writers and 16 readers at once, and how late a 1 ms timer runs."""
    named, deadline = calls(runtime, s), time.perf_counter() + seconds
    kinds = {"post": named["post, any small chat"], "last 50": named["list_messages, last 50"]}
    times = {kind: [] for kind in (*kinds, "event-loop stall")}

    async def repeat(kind, call):
        while time.perf_counter() < deadline:
            times[kind].append(await timed(call))

    await asyncio.gather(
        repeat("event-loop stall", partial(asyncio.sleep, 0.001)),
        *(repeat(kind, call) for kind, call in kinds.items() for _ in range(16)),
    )
    for kind, taken in times.items():
        median, p99 = (statistics.quantiles(taken, n=100)[rank] * 1e3 for rank in (49, 98))
        print(f"Mixed load, {kind}: median {median:.1f} ms, p99 {p99:.1f} ms, most {max(taken) * 1e3:.0f} ms")


async def run(urls, size):
    async with AsyncExitStack() as stack:
        stores = []
        for url, count in zip(urls, (SMALL, size), strict=True):
            runtime = await stack.enter_async_context(Runtime(storage=backend_from_url(url)))
            stores.append((runtime, await fill(runtime, count)))
        print(f"| Call | ms at {SMALL:,} | ms at {size:,} | Ratio |\n|---|--:|--:|--:|")
        suites = [await scale_edges.calls(stack, *store) | calls(*store) for store in stores]
        for name in suites[0]:
            await compare(name, [suite[name] for suite in suites], 60)
        if urls[0] != "memory://":
            commands = [scale_edges.commands(url, s) for url, (_, s) in zip(urls, stores, strict=True)]
            for name in commands[0]:
                await compare(name, [each[name] for each in commands], 2)

        async def rare(runtime):
            return [event async for event in runtime.stream(filter=Filter("rare"))]

        await compare("stream, all of it for a rare filter", [partial(rare, runtime) for runtime, _ in stores], 60)
        await mixed_load(*stores[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=["memory", "sqlite", "postgres"])
    parser.add_argument("--size", type=int, default=1_000_000)
    arguments = parser.parse_args()
    if arguments.engine == "memory":
        asyncio.run(run(["memory://"] * 2, arguments.size))
    elif arguments.engine == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(run([f"sqlite:///{Path(folder) / name}" for name in ("small", "large")], arguments.size))
    else:
        with postgres.Cluster() as cluster:
            asyncio.run(run([f"{cluster.url}?schema={name}" for name in ("small", "large")], arguments.size))


if __name__ == "__main__":
    main()

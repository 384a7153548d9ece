"""Answering messages, beside a job queue glued to a chat-history class."""

import asyncio
import itertools
from contextlib import AsyncExitStack

from pgqueuer import Queries, QueueManager
from pgqueuer.types import QueueExecutionMode

from benchmarks.harness import OURS, contest, payloads
from benchmarks.history import CALLERS, postgres_peers
from benchmarks.queues import Handled, drain_rate, pgqueuer
from yoke_store import Actor, Filter, PostgresStorageBackend, Runtime, SqliteStorageBackend

CHATS = 200
BACKLOG = 4_000
TEXT = payloads()["400 B"][0]


class Echo(Actor):
    async def process(self, ctx, event):
        message = await ctx.conversations.get_message(event.payload.message_id)
        ctx.on_success.post_message(message.chat_id, message.text)
        Handled.note()


async def ours(stack, storage):
    runtime = await stack.enter_async_context(Runtime(storage=storage, actors=[Echo]))
    talk = runtime.conversations

    async def furnish(name):
        chat = await talk.ensure_chat("bench", name)
        bot = await talk.join(chat.id, "bot", kind="agent")
        posts = Filter("conversation.message.posted", where={"payload.conversationId": chat.id})
        await runtime.spawn(Echo, name, participant=bot.id, subscribe=[posts])
        return chat.id

    chats = itertools.cycle(await asyncio.gather(*(furnish(str(number)) for number in range(CHATS))))

    async def measure():
        await asyncio.gather(*(talk.post_message(next(chats), TEXT) for _ in range(BACKLOG)))
        return await drain_rate(runtime.drain, BACKLOG)

    return measure


async def glued(stack, url):
    """Each job carries its text, so the handler reads nothing, and the jobs are in no order."""
    queuer, make = await pgqueuer(stack, url), (await postgres_peers(stack, url))["langchain-postgres"]
    chats = itertools.cycle([await make() for _ in range(CALLERS)])

    async def measure():
        manager = QueueManager(Queries.from_asyncpg_connection(queuer.connection))

        @manager.entrypoint("job")
        async def reply(job):
            await next(chats).add(job.payload.decode())
            Handled.note()

        await queuer.clear()
        await queuer.producer.enqueue(["job"] * BACKLOG, [TEXT.encode()] * BACKLOG, [0] * BACKLOG)
        return await drain_rate(lambda: manager.run(batch_size=100, mode=QueueExecutionMode.drain), BACKLOG)

    return measure


async def run(folder, url, rounds):
    async with AsyncExitStack() as stack:
        on_postgres = {
            OURS: await ours(stack, PostgresStorageBackend(url, schema="replies")),
            "PgQueuer and langchain-postgres": await glued(stack, url),
        }
        on_sqlite = {OURS: await ours(stack, SqliteStorageBackend(folder / "replies.db"))}
        return [
            await contest(f"Read and reply, {CHATS} chats, Postgres", on_postgres, rounds),
            await contest(f"Read and reply, {CHATS} chats, SQLite", on_sqlite, rounds),
        ]

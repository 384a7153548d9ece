"""The most that tuning the stores could give: only the part of a call that is not theirs, beside the peers."""

import itertools
import time
import uuid
from contextlib import AsyncExitStack

from benchmarks.harness import OURS, calling, contest, payloads
from benchmarks.history import BULK, PAGE, YokeChat, postgres_peers, sqlite_peers
from yoke_store import PostgresStorageBackend, Runtime, SqliteStorageBackend, StorageBackend
from yoke_store.backends.memory import MemoryDriver
from yoke_store.models.base import encode
from yoke_store.stores.messages import decode_messages


class Recorder(MemoryDriver):
    def __init__(self):
        super().__init__()
        self.commits = []

    async def write_if_unchanged(self, tenant, changes, revision):
        await super().write(tenant, changes)
        self.commits.append((changes, revision))
        return True

    async def write(self, tenant, changes):
        await super().write(tenant, changes)
        self.commits.append((changes, None))


async def replaying(driver, call, times, weight):
    """Return a contender that gives the driver the rows of `times` calls, which were worked out beforehand."""
    async with Runtime(storage=StorageBackend(recorder := Recorder())) as runtime:
        chat = await YokeChat.make(runtime)
        setup, recorder.commits = recorder.commits, []
        for _ in range(times):
            await call(chat)

    async def measure():
        tenant = uuid.uuid4().hex[:7]
        for changes, _ in setup:
            await driver.write(tenant, changes)
        start = time.perf_counter()
        for changes, revision in recorder.commits:
            assert await driver.write_if_unchanged(tenant, changes, revision)
        return times * weight / (time.perf_counter() - start)

    return measure


async def writes(engine, storage, peers, texts, rounds):
    batch = list(itertools.islice(itertools.cycle(texts), BULK))
    works = [
        ("Post, 1 caller", lambda chat: chat.add(texts[0]), 1_000, 1),
        ("Bulk insert", lambda chat: chat.add_many(batch), 15, BULK),
    ]
    results = []
    async with storage:
        for name, call, times, weight in works:
            contenders = {OURS: await replaying(storage.driver, call, times, weight)}
            for peer, make in peers.items():
                chat = await make()
                contenders[peer] = calling([lambda chat=chat, call=call: call(chat)], weight=weight)
            results.append(await contest(f"{name}, {engine}: the driver alone", contenders, rounds))
    return results


async def decoding(peers, texts, rounds):
    async with Runtime(storage=StorageBackend(MemoryDriver())) as runtime:
        messages = await (await YokeChat.make(runtime)).add_many(texts[:PAGE])
    documents = [encode(message).decode() for message in messages]

    async def decode():
        decode_messages(documents)

    contenders = {OURS: calling([decode])}
    for peer, make in peers.items():
        await (chat := await make()).add_many(texts[:PAGE])
        contenders[peer] = calling([chat.last])
    return await contest(f"Last {PAGE}, SQLite: pydantic alone", contenders, rounds)


async def run(folder, url, rounds):
    texts = payloads()["400 B"]
    async with AsyncExitStack() as stack:
        on_sqlite, on_postgres = await sqlite_peers(stack, folder), await postgres_peers(stack, url)
        return [
            *await writes("SQLite", SqliteStorageBackend(folder / "limits.db"), on_sqlite, texts, rounds),
            await decoding(on_sqlite, texts, rounds),
            *await writes("Postgres", PostgresStorageBackend(url, schema="limits"), on_postgres, texts, rounds),
        ]

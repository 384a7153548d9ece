"""Appending, and reading the end of the stream or its rare events."""

import asyncio
from contextlib import aclosing

from benchmarks.scale.calls.givens import last_seq
from benchmarks.scale.cases import PAGE, collect, once, unique
from yoke_store import Filter


def from_the_start(filter):
    return lambda at: collect(at.runtime.stream(filter=filter))


async def follow(at):
    async with aclosing(at.runtime.stream(at.made, follow=True)) as events:
        await asyncio.gather(anext(events), at.runtime.append("job"))


CALLS = [
    *once("events.last_seq", last_seq),
    *once("events.read", lambda at: at.storage.events.read(at.made - at.n, limit=at.n), last_seq, PAGE),
    *once("events.read_rows", lambda at: at.storage.events.read_rows(0, at.n), items=PAGE),
    *once("runtime.stream, the latest", lambda at: collect(at.runtime.stream(at.made - at.n)), last_seq, PAGE),
    *once("runtime.stream, rare type", from_the_start(Filter("rare.seen"))),
    *once("runtime.stream, rare type with `*`", from_the_start(Filter("rare.*"))),
    *once("runtime.stream, `where` on a rare type", from_the_start(Filter("rare.seen", where={"payload.mark": 7}))),
    *once("runtime.stream, following", follow, last_seq),
    *once("events.append", lambda at: at.storage.events.append("job", {})),
    *once("runtime.append", lambda at: at.runtime.append("job")),
    *once("runtime.append, with an id", lambda at: at.runtime.append("job", id=unique())),
    *once("runtime.for_tenant", lambda at: at.runtime.for_tenant("default").append("job")),
    *once("runtime.portal and portal.append", lambda at: at.runtime.portal("bench").append("job")),
]

"""The HTTP routes, called in this process, with no socket."""

import asyncio
import functools

import httpx

from benchmarks.scale.application import TEXT
from benchmarks.scale.calls.givens import a_post, last_seq
from benchmarks.scale.cases import PAGE, in_chats, once
from yoke_store.http import create_app

CONVERSATIONS = "/v1/tenants/default/conversations"


@functools.cache
def app_of(runtime):
    return create_app(runtime, authorize=lambda request, access: True)


async def request(at, method, path, body=None, **query):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app_of(at.runtime)), base_url="http://app") as client:
        (await client.request(method, CONVERSATIONS + path, params=query, json=body)).raise_for_status()


def get_latest(what):
    return lambda at: request(at, "GET", f"/{at.chat}/{what}", latest=True, limit=at.n)


def post(at, what, body):
    return request(at, "POST", f"/{at.chat}/{what}", body, participantId=at.person)


async def follow_events(at):
    """Connect, post, and leave once the event has come. httpx's transport would wait for the stream's end."""
    received = asyncio.Event()

    async def receive():
        await received.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        if message.get("status", 200) != 200:
            raise RuntimeError(f"the event stream was refused with status {message['status']}")
        if b"data: " in message.get("body", b""):
            received.set()

    path, query = f"{CONVERSATIONS}/{at.chat}/events", b"after=%d" % at.made
    scope = {"type": "http", "method": "GET", "path": path, "query_string": query, "headers": []}
    await asyncio.gather(app_of(at.runtime)(scope, receive, send), a_post(at))


CALLS = [
    *once("HTTP list_conversations", lambda at: request(at, "GET", "", limit=at.n), items=PAGE),
    *in_chats("HTTP list_messages", get_latest("messages"), items=PAGE),
    *in_chats("HTTP list_timeline", get_latest("timeline"), items=PAGE),
    *in_chats("HTTP get_message", lambda at: request(at, "GET", f"/{at.chat}/messages/{at.first}")),
    *in_chats("HTTP mark_read", lambda at: post(at, "read", {"through": at.last})),
    *in_chats("HTTP post_message", lambda at: post(at, "messages", {"content": TEXT})),
    *in_chats("HTTP follow_events", follow_events, last_seq),
]

"""The routes, integrations and commands that `benchmarks.scale` times beside the library's calls."""

import asyncio
import sys
from functools import partial
from subprocess import DEVNULL

import httpx

from yoke_store.http import create_app
from yoke_store.integrations.openai_agents import YokeSession


async def calls(stack, runtime, s):
    transport = httpx.ASGITransport(create_app(runtime, authorize=lambda request, access: True))
    base = "http://bench/v1/tenants/default"
    client = await stack.enter_async_context(httpx.AsyncClient(transport=transport, base_url=base))
    chat = f"/conversations/{s.chat}"
    small = s.small[0]
    acting = {"participantId": small.id}
    first = (await runtime.conversations.list_messages(small.chat_id)).items[0].id

    async def request(method, path, **options):
        (await client.request(method, path, **options)).raise_for_status()

    session, item = YokeSession("bench", runtime), {"role": "user", "content": "hello"}
    await session.add_items([item] * 100)

    async def add_and_pop():
        await session.add_items([item])
        await session.pop_item()

    return {
        "GET conversations": partial(request, "GET", "/conversations"),
        "GET messages": partial(request, "GET", f"{chat}/messages?latest=true"),
        "GET timeline": partial(request, "GET", f"{chat}/timeline?latest=true"),
        "GET a message": partial(request, "GET", f"{chat}/messages/{s.first}"),
        "POST a message": partial(
            request, "POST", f"/conversations/{small.chat_id}/messages", params=acting, json={"content": "hello"}
        ),
        "POST read": partial(
            request, "POST", f"/conversations/{small.chat_id}/read", params=acting, json={"through": first}
        ),
        "YokeSession get 50": partial(session.get_items, 50),
        "YokeSession add and pop": add_and_pop,
    }


def commands(url, s):
    async def run(*arguments):
        command = [sys.executable, "-m", "yoke_store.cli", "--url", url, *arguments]
        process = await asyncio.create_subprocess_exec(*command, stdout=DEVNULL, stderr=DEVNULL)
        assert await process.wait() == 0, arguments

    show = f"show {s.chat} --last 50"
    lines = ["migrate", "chats", show, f"{show} --as {s.bot}", "tail", "queues", "dead-letters list"]
    return {
        "yoke-store " + line.replace(s.chat, "CHAT").replace(s.bot, "BOT"): partial(run, *line.split())
        for line in lines
    }

"""Bridges a Slack-like platform to an agent. Run it with `python examples/bridge.py`.

The platform delivers each webhook at least once, in any order, and echoes the bot's own posts back.
The bridge keeps no state: external ids and `received_at` do that work.
"""

import asyncio
import time
from datetime import UTC, datetime
from typing import Any

from yoke_store import Actor, Context, Filter, MemoryStorageBackend, Message, Runtime, StreamEvent

BOT = "UBOT"


async def send_to_platform(channel: str | None, text: str) -> str:
    """Stand in for the platform's API, which answers with the new message's `ts`."""
    print(f"sent to {channel}: {text}")
    return f"{time.time():.6f}"


class Assistant(Actor):
    async def process(self, ctx: Context, event: StreamEvent) -> None:
        message = await ctx.conversations.get_message(event.payload.message_id)
        if message.redacted:
            return
        chat = await ctx.conversations.get_chat(event.payload.conversation_id)
        answer = f"You said: {message.text}"
        ts = await send_to_platform(chat.external_id, answer)
        # Under the platform's id, so that reactions and replies to the answer find it.
        ctx.on_success.post_message(chat.id, answer, external_id=ts, reply_to=message.id)


async def add_assistant(rt: Runtime, channel: str) -> str:
    """Put the assistant in a channel, and return the chat's id. It is safe to repeat."""
    chat = await rt.conversations.ensure_chat("slack", channel)
    bot = await rt.conversations.join(chat.id, BOT, name="Assistant", kind="agent")
    posts = Filter("conversation.message.posted", where={"payload.conversationId": chat.id})
    await rt.spawn(Assistant, f"assistant-{channel}", participant=bot.id, subscribe=[posts])
    return chat.id


def moment(ts: str) -> datetime:
    return datetime.fromtimestamp(float(ts), UTC)


async def handle_webhook(rt: Runtime, event: dict[str, Any]) -> bool:
    """Store one webhook. False means "too early": answer with an error, so that the platform sends it again.

    `ts` is when the event happened, and a message's id. `target` is the `ts` of the message concerned.
    """
    if event["user"] == BOT:
        return True  # An echo of what the assistant has stored itself.
    talk = rt.portal("slack").conversations
    chat = await talk.ensure_chat("slack", event["channel"])
    author = (await talk.join(chat.id, event["user"], name=event.get("name"))).id
    kind = event["type"]
    once: dict[str, Any] = {
        "author": author,
        "external_id": f"{kind}:{event['ts']}",
        "received_at": moment(event["ts"]),
    }

    async def post(ts: str, text: str, **options: Any) -> Message:
        return await talk.post_message(chat.id, text, author=author, external_id=ts, received_at=moment(ts), **options)

    parent = await talk.find_message(chat.id, event["thread_ts"]) if "thread_ts" in event else None
    reply_to = parent and parent.id
    match kind:
        case "message":
            await post(event["ts"], event["text"], reply_to=reply_to)
        case "message_changed":
            # If the original has not come yet, this stands in for it, and the original counts as a redelivery.
            target = await post(event["target"], event["text"], reply_to=reply_to)
            await talk.edit_message(target.id, event["text"], **once)
        case "message_deleted":
            async with rt.storage.transaction() as tx:  # So that nobody sees a stand-in before it is a tombstone.
                await talk.redact((await post(event["target"], "", tx=tx)).id, tx=tx)
        case "reaction_added" | "reaction_removed":
            if (reacted_to := await talk.find_message(chat.id, event["target"])) is None:
                return False
            await (talk.react if kind == "reaction_added" else talk.unreact)(reacted_to.id, event["emoji"], **once)
    return True


async def main() -> None:
    ada = {"channel": "C1", "user": "U1", "name": "Ada"}
    original = {**ada, "type": "message", "ts": "1700000000.000100", "text": "lunch at 1?"}
    edit = {
        **ada,
        "type": "message_changed",
        "ts": "1700000005.000100",
        "target": original["ts"],
        "text": "lunch at 2?",
    }
    reaction = {**ada, "type": "reaction_added", "ts": "1700000009.000100", "target": original["ts"], "emoji": "pizza"}
    async with Runtime(storage=MemoryStorageBackend(), actors=[Assistant]) as rt:
        chat_id = await add_assistant(rt, "C1")
        for event in (reaction, edit, original, original, reaction):
            print(event["type"], "accepted" if await handle_webhook(rt, event) else "too early")
        await rt.drain()
        for entry in (await rt.conversations.timeline(chat_id)).items:
            print(f"{entry.author_name}: {entry.message.text}", "(edited)" * entry.edited, *entry.reactions)


if __name__ == "__main__":
    asyncio.run(main())

"""Fills a store through the public calls.

Half of the messages are in one huge chat, which ends in a crowd's replies, edits and reactions, and then a long run
of another participant's private messages. The other half are in chats of five, all with the same bot. For every
hundred messages there is also a principal, a reaction, an instance, a waiting delivery and a dead letter.
"""

import asyncio
import gc
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace

from benchmarks.scale.application import DOOMED, EXCHANGE, TEXT, Bot, Failing, questions_in, runtime_on
from yoke_store import MessageDraft
from yoke_store.integrations.openai_agents import PLATFORM

BATCH = 1_000
SMALLEST = 10 * BATCH
CROWD = 110
_SAMPLED_CHATS = 100
_RARE_EVENTS = 20


async def in_batches(call, arguments):
    """Call for each argument, many at once, so that they share commits."""
    arguments, results = list(arguments), []
    for start in range(0, len(arguments), BATCH):
        results += await asyncio.gather(*map(call, arguments[start : start + BATCH]))
    return results


async def begin_chat(runtime, name):
    """Make a chat that a `YokeSession` can use too, with a prompt and a question. Return its ids."""
    talk, personas = runtime.conversations, runtime.storage.personas
    chat = (await talk.ensure_chat(PLATFORM, name)).id
    user = f"user-{name}"
    person, bot = await talk.join(chat, user), await talk.join(chat, "agent", kind="agent")
    await talk.add_turns(chat, [MessageDraft(role="system", content=TEXT, private=True)], author=bot.id)
    first = await talk.post_message(chat, TEXT, author=person.id, branch_id="rare", external_id="first")
    await talk.mark_read(person.id, through=first.id)
    return SimpleNamespace(
        chat=chat,
        chat_name=name,
        user=user,
        person=person.id,
        persona=person.persona_id,
        principal=(await personas.get(person.persona_id)).principal_id,
        bot=bot.id,
        first=first.id,
    )


async def answer(runtime, ids):
    talk = runtime.conversations
    reply = await talk.post_message(ids.chat, TEXT, author=ids.bot, reply_to=ids.first)
    ids.last, ids.last_turn = reply.id, reply.turn_id
    ids.relation = (await runtime.storage.relations.list_from(reply.id))[0].id


async def fill_huge_chat(runtime, size):
    talk, ids = runtime.conversations, await begin_chat(runtime, "huge")
    batches = size * 4 // SMALLEST
    for number in range(batches):
        await talk.add_turns(ids.chat, EXCHANGE * (BATCH // 2), author=ids.bot, user=ids.person)
        if number == 0:  # A cursor is only a place, so this is the one that a walk back through the chat would end on.
            ids.deep_cursor = (await talk.list_messages(ids.chat, latest=True, limit=BATCH // 2)).next_cursor
        for mark in range(number * _RARE_EVENTS // batches, (number + 1) * _RARE_EVENTS // batches):
            await runtime.append("rare.seen", {"mark": mark})

    async def chime_in(number):
        author = (await talk.join(ids.chat, f"crowd-{number}")).id
        reply = await talk.post_message(ids.chat, TEXT, author=author, reply_to=ids.first)
        await talk.edit_message(reply.id, TEXT, author=author)
        await talk.react(reply.id, "+1", author=author)
        await talk.mark_read(author, through=reply.id)
        return reply

    replies = await in_batches(chime_in, range(CROWD))
    ids.replies = [reply.id for reply in replies]
    await talk.mark_read(ids.person, through=replies[-40].id)
    await answer(runtime, ids)
    ids.spy = (await talk.join(ids.chat, "spy", kind="agent")).id
    for _ in range(size // SMALLEST):
        await talk.add_turns(ids.chat, [MessageDraft(content=TEXT, private=True)] * BATCH, author=ids.spy)
    return ids


async def fill_small_chats(runtime, count):
    """Return the bot's seat in every chat, and the ids of an even sample of the chats."""
    talk, storage, sample = runtime.conversations, runtime.storage, []
    bot = await storage.personas.ensure(PLATFORM, "agent", kind="agent")
    guest = await storage.personas.ensure(PLATFORM, "guest")

    async def begin_sampled(number):
        sample.append(ids := await begin_chat(runtime, str(number)))
        await answer(runtime, ids)

    async def fill_one(number):
        chat = (await talk.ensure_chat(PLATFORM, str(number))).id
        seat = (await storage.participants.ensure(chat, bot.id)).id
        if number % 10:
            await talk.add_turns(chat, EXCHANGE[1:] * 5, author=seat)
        else:
            await storage.personas.ensure(PLATFORM, f"user-{number}")
            visitor = (await storage.participants.ensure(chat, guest.id)).id
            said = await talk.add_turns(chat, EXCHANGE * (1 if number in sampled else 2), author=seat, user=visitor)
            await talk.react(said[-1].id, "+1", author=visitor)
        return chat, seat

    sampled = range(0, count, count // _SAMPLED_CHATS)
    seats = []
    for start in range(0, count, BATCH):
        numbers = range(start, start + BATCH)
        await in_batches(begin_sampled, filter(sampled.__contains__, numbers))
        seats += await in_batches(fill_one, numbers)
    return seats, sample, bot.principal_id, guest.principal_id


async def fill_queues(runtime, seats):
    def spawn(seat):
        chat, bot = seat
        return runtime.spawn(Bot, f"bot-{chat}", participant=bot, subscribe=[questions_in(chat)])

    await in_batches(spawn, seats)
    for name in ("failing", "stopped"):
        await runtime.spawn(Failing, name, subscribe=[DOOMED])
    await runtime.instances.stop("stopped")
    await in_batches(lambda number: runtime.append("doomed", group_id=str(number % 100)), range(len(seats)))
    await runtime.drain()


@contextmanager
def rare_garbage_collection():
    """At its usual rate the collector is much of a fill. It is as usual again for the timings."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@asynccontextmanager
async def filled(new_url, size):
    """Yield an open store of about `size` messages, and the ids that calls need."""
    url = new_url()
    async with runtime_on(url) as runtime:
        with rare_garbage_collection():
            huge = await fill_huge_chat(runtime, size)
            seats, sample, bot, guest = await fill_small_chats(runtime, size // 10)
            await fill_queues(runtime, [(huge.chat, huge.bot), *seats[::10]])
        yield SimpleNamespace(
            size=size,
            url=url,
            new_url=new_url,
            runtime=runtime,
            storage=runtime.storage,
            talk=runtime.conversations,
            huge=huge,
            sample=sample,
            seats=seats,
            bot_principal=bot,
            guest_principal=guest,
        )

"""The eight entity stores, and the backend itself."""

import asyncio
import io
import json

from benchmarks.scale.application import TEXT
from benchmarks.scale.calls.givens import a_chat, a_newcomer, a_persona, a_post, an_open_turn, page
from benchmarks.scale.cases import FEW, PAGE, enter, in_chats, once, unique
from benchmarks.scale.filling import PLATFORM
from yoke_store import backend_from_url, transfer


async def reopen(at):
    await enter(backend_from_url(at.url))


async def read_snapshot(at):
    async with at.storage.snapshot() as snapshot:
        await snapshot.messages.get(at.first)


async def missing_tiers(at):
    at.storage.missing_tiers()


READS = [
    *once("storage.open and storage.close", reopen),
    *once("storage.missing_tiers", missing_tiers),
    *once("storage.list_tenants", lambda at: at.storage.list_tenants()),
    *once("storage.for_tenant", lambda at: at.storage.for_tenant("default").chats.get(at.chat)),
    *once("storage.snapshot", read_snapshot),
    *in_chats("principals.get", lambda at: at.storage.principals.get(at.principal)),
    *once("principals.list", lambda at: at.storage.principals.list(page(at)), items=PAGE),
    *in_chats("personas.get", lambda at: at.storage.personas.get(at.persona)),
    *in_chats("personas.find", lambda at: at.storage.personas.find(PLATFORM, at.user)),
    *once("personas.list", lambda at: at.storage.personas.list(page(at)), items=PAGE),
    *once("personas.list, a platform's", lambda at: at.storage.personas.list(page(at), platform=PLATFORM), items=PAGE),
    *once("personas.list, a principal's", lambda at: at.storage.personas.list(principal_id=at.principal)),
    *in_chats("chats.get", lambda at: at.storage.chats.get(at.chat)),
    *in_chats("chats.find", lambda at: at.storage.chats.find(PLATFORM, at.chat_name)),
    *once("chats.list", lambda at: at.storage.chats.list(page(at)), items=PAGE),
    *once("chats.list, an unused platform's", lambda at: at.storage.chats.list(platform="unused")),
    *once("chats.list_by_activity", lambda at: at.storage.chats.list_by_activity(limit=at.n), items=PAGE),
    *in_chats("participants.get", lambda at: at.storage.participants.get(at.person)),
    *in_chats("participants.find", lambda at: at.storage.participants.find(at.chat, at.persona)),
    *in_chats("participants.list", lambda at: at.storage.participants.list(page(at), chat_id=at.chat), items=PAGE),
    *once("participants.list, all", lambda at: at.storage.participants.list(page(at)), items=PAGE),
    *once("participants.list, a persona's", lambda at: at.storage.participants.list(persona_id=at.persona)),
    *in_chats("turns.get", lambda at: at.storage.turns.get(at.last_turn)),
    *in_chats("turns.list", lambda at: at.storage.turns.list(page(at), chat_id=at.chat), items=PAGE),
    *once("turns.list_orphaned", lambda at: at.storage.turns.list_orphaned(older_than=60)),
    *in_chats("messages.get", lambda at: at.storage.messages.get(at.first)),
    *in_chats("messages.find", lambda at: at.storage.messages.find(at.chat, "first")),
    *in_chats("messages.list", lambda at: at.storage.messages.list(page(at), chat_id=at.chat), items=PAGE),
    *in_chats("messages.list_for_turn", lambda at: at.storage.messages.list_for_turn(at.last_turn)),
    *in_chats(
        "messages.list_for_agent_view",
        lambda at: at.storage.messages.list_for_agent_view(at.chat, at.bot, at.n),
        items=PAGE,
    ),
    *in_chats("relations.get", lambda at: at.storage.relations.get(at.relation)),
    *in_chats("relations.list", lambda at: at.storage.relations.list(page(at), chat_id=at.chat), items=PAGE),
    *in_chats(
        "relations.list, to a target", lambda at: at.storage.relations.list(page(at), target_id=at.first), items=PAGE
    ),
    *in_chats("relations.list_from", lambda at: at.storage.relations.list_from(at.last)),
    *in_chats("read_states.get", lambda at: at.storage.read_states.get(at.person, at.first)),
    *in_chats("read_states.find", lambda at: at.storage.read_states.find(at.person, at.last)),
    *in_chats("read_states.list", lambda at: at.storage.read_states.list(page(at), message_id=at.first), items=PAGE),
    *in_chats("read_states.count_unread", lambda at: at.storage.read_states.count_unread(at.person)),
]


def a_principal(at):
    return at.storage.principals.create()


async def a_relation(at):
    return (await at.storage.relations.list_from((await a_post(at, reply_to=at.first)).id))[0]


async def a_reader(at):
    reader = await a_newcomer(at)
    await at.talk.mark_read(reader.id, through=at.last)
    return reader


async def related_posts(at):
    """Return the ids of posts that each have an external id, a target, an edit and a reaction."""

    async def make():
        post = await a_post(at, external_id=unique(), reply_to=at.first)
        await at.talk.edit_message(post.id, TEXT, author=at.person)
        await at.talk.react(post.id, "+1", author=at.bot)
        return post.id

    return await asyncio.gather(*(make() for _ in range(at.n)))


async def a_small_tenant(at):
    view = at.storage.for_tenant(unique())
    await view.chats.create(platform=PLATFORM)
    return view


async def post_in_transaction(at):
    async with at.storage.transaction() as tx:
        await a_post(at, tx=tx)


def import_histories(at):
    lines = (json.dumps([{"role": role, "content": unique()} for role in ("user", "assistant")]) for _ in range(at.n))
    return transfer.import_histories(at.storage, io.BytesIO("\n".join(lines).encode()), "openai-chat")


def note():
    return {"note": unique()}


WRITES = [
    *in_chats("storage.transaction", post_in_transaction),
    *once("storage.delete_tenant, a small one", lambda at: at.made.delete_tenant(), a_small_tenant),
    *once("transfer.import_histories", import_histories, items=FEW),
    *once("principals.create", a_principal),
    *once("principals.update", lambda at: at.storage.principals.update(at.principal, metadata=note())),
    *once("principals.delete", lambda at: at.storage.principals.delete(at.made.id), a_principal),
    *once(
        "personas.create",
        lambda at: at.storage.personas.create(principal_id=at.made.id, platform=PLATFORM, external_id=unique()),
        a_principal,
    ),
    *once("personas.ensure", a_persona),
    *once("personas.update", lambda at: at.storage.personas.update(at.persona, metadata=note())),
    *once("personas.delete", lambda at: at.storage.personas.delete(at.made.id), a_persona),
    *once("chats.create", a_chat),
    *once("chats.ensure", lambda at: at.storage.chats.ensure(PLATFORM, unique())),
    *in_chats("chats.update", lambda at: at.storage.chats.update(at.chat, metadata=note())),
    *once("chats.delete", lambda at: at.storage.chats.delete(at.made.id), a_chat),
    *in_chats(
        "participants.create",
        lambda at: at.storage.participants.create(chat_id=at.chat, persona_id=at.made.id),
        a_persona,
    ),
    *in_chats("participants.ensure", lambda at: at.storage.participants.ensure(at.chat, at.made.id), a_persona),
    *in_chats("participants.update", lambda at: at.storage.participants.update(at.person, metadata=note())),
    *in_chats("participants.leave", lambda at: at.storage.participants.leave(at.made.id), a_newcomer),
    *in_chats("participants.delete", lambda at: at.storage.participants.delete(at.made.id), a_newcomer),
    *in_chats("turns.create", an_open_turn),
    *in_chats("turns.heartbeat", lambda at: at.storage.turns.heartbeat(at.made.id), an_open_turn),
    *in_chats("turns.complete", lambda at: at.storage.turns.complete(at.made.id), an_open_turn),
    *in_chats("turns.fail", lambda at: at.storage.turns.fail(at.made.id), an_open_turn),
    *in_chats("turns.update", lambda at: at.storage.turns.update(at.made.id, metadata=note()), an_open_turn),
    *in_chats("turns.delete", lambda at: at.storage.turns.delete(at.made.id), an_open_turn),
    *in_chats(
        "messages.create",
        lambda at: at.storage.messages.create(turn_id=at.made.id, chat_id=at.chat, content=TEXT),
        an_open_turn,
    ),
    *in_chats("messages.delete", lambda at: at.storage.messages.delete(at.made.id), a_post),
    *in_chats("messages.erase", lambda at: at.storage.messages.erase(at.made), related_posts, FEW),
    *in_chats(
        "relations.create",
        lambda at: at.storage.relations.create(kind="reply", message_id=at.made.id, target_id=at.first),
        a_post,
    ),
    *in_chats("relations.delete", lambda at: at.storage.relations.delete(at.made.id), a_relation),
    *in_chats(
        "read_states.create",
        lambda at: at.storage.read_states.create(participant_id=at.bot, message_id=at.made.id),
        a_post,
    ),
    *in_chats("read_states.mark_read", lambda at: at.storage.read_states.mark_read(at.bot, through=at.made.id), a_post),
    *in_chats("read_states.delete", lambda at: at.storage.read_states.delete(at.made.id), a_reader),
]

import asyncio
import random

import pytest

from examples import bridge
from tests.conversations.helpers import all_rows
from yoke_store import Runtime


def hook(type, second, user="U1", **fields):
    return {"type": type, "channel": "C1", "user": user, "ts": f"{1_700_000_000 + second}.000100", **fields}


QUESTION, REGRET = hook("message", 1, text="lunch at 1?"), hook("message", 2, "U2", text="SECRET")
HOOKS = [
    QUESTION,
    REGRET,
    hook("message_changed", 3, target=QUESTION["ts"], text="lunch at 2?"),
    hook("message_changed", 4, target=QUESTION["ts"], text="lunch at 3?"),
    hook("message_changed", 5, "U2", target=REGRET["ts"], text="SECRET!"),
    hook("message_deleted", 6, "U2", target=REGRET["ts"]),
    hook("reaction_added", 7, "U2", target=QUESTION["ts"], emoji="no"),
    hook("reaction_removed", 8, "U2", target=QUESTION["ts"], emoji="no"),
    hook("reaction_added", 9, "U2", target=QUESTION["ts"], emoji="yes"),
]


@pytest.fixture
async def rt(make_backend):
    async with Runtime(storage=make_backend(), actors=[bridge.Assistant]) as runtime:
        yield runtime


async def deliver(rt, hooks):
    while hooks:
        hooks = [each for each in hooks if not await bridge.handle_webhook(rt, each)]


async def test_webhooks_in_any_order_and_twice_over_give_one_timeline_and_one_answer(rt, capsys):
    for seed in range(2 if rt.storage.driver.durable else 6):
        tenant = rt.for_tenant(f"workspace {seed}")
        chat_id = await bridge.add_assistant(tenant, "C1")
        first, second = HOOKS[::-1], random.Random(seed).sample(HOOKS, len(HOOKS))
        if seed:
            await asyncio.gather(deliver(tenant, second), deliver(tenant, random.Random(-seed - 9).sample(HOOKS, 9)))
        await deliver(tenant, first)
        await rt.drain()
        question, regret, answer = (await tenant.conversations.timeline(chat_id)).items
        assert (question.message.text, question.edited, question.reactions) == ("lunch at 3?", True, {"yes": 1})
        assert regret.message.redacted
        assert (answer.author_name, answer.reply_to) == ("Assistant", [question.message.id])
        assert "SECRET" not in repr(await all_rows(tenant))
        assert capsys.readouterr().out.count("sent to C1") == 1


async def test_the_echo_of_the_bots_post_is_dropped_and_a_reply_to_it_is_linked(rt, capsys):
    chat_id = await bridge.add_assistant(rt, "C1")
    await deliver(rt, [QUESTION])
    await rt.drain()
    _, answer = (await rt.conversations.list_messages(chat_id)).items
    before = await all_rows(rt)
    echo = hook("message", 0, bridge.BOT, text=answer.text) | {"ts": answer.external_id}
    await deliver(rt, [echo, hook("message", 10, bridge.BOT, text="not stored yet")])
    assert await all_rows(rt) == before
    await deliver(rt, [hook("message", 20, text="thanks", thread_ts=answer.external_id)])
    assert [entry.message.text for entry in (await rt.conversations.thread(answer.id)).items] == ["thanks"]
    assert capsys.readouterr().out == "sent to C1: You said: lunch at 1?\n"


async def test_the_example_runs(capsys):
    await bridge.main()
    assert capsys.readouterr().out.splitlines()[-2] == "Ada: lunch at 2? (edited) pizza"

import asyncio
import runpy

from tests import ROOT
from tests.actors.helpers import drain, letters, working
from tests.backends.processes import until
from tests.conversations.helpers import airline_conversations
from yoke_store import Actor, Filter, Runtime
from yoke_store.formats import openai_chat


async def test_an_echo_bot_answers_once_and_never_answers_itself(make_backend):
    class Echo(Actor):
        async def process(self, ctx, event):
            message = await ctx.conversations.get_message(event.payload.message_id)
            ctx.on_success.post_message(message.chat_id, f"You said: {message.text}", type="reply")

    async with Runtime(storage=make_backend(), actors=[Echo]) as rt:
        chat = await rt.conversations.ensure_chat("slack", "C042")
        ada = await rt.conversations.join(chat.id, "U1", name="Ada")
        bot = await rt.conversations.join(chat.id, "echo", kind="agent")
        await rt.spawn(
            Echo,
            "echo-1",
            participant=bot.id,
            subscribe=[Filter("conversation.message.posted", where={"payload.conversationId": chat.id})],
        )
        await rt.conversations.post_message(chat.id, "hello", author=ada.id)
        await rt.drain()

        messages = (await rt.conversations.list_messages(chat.id)).items
    assert [(m.role, m.type, m.text) for m in messages] == [
        ("user", "message", "hello"),
        ("assistant", "reply", "You said: hello"),
    ]


async def test_the_pipeline_shows_people_only_replies_and_is_safe_to_run_twice(make_backend, capsys):
    main = runpy.run_path(str(ROOT / "examples" / "pipeline.py"))["main"]
    async with make_backend() as storage:
        await main(storage)
        first = capsys.readouterr().out
        await main(storage)
    assert capsys.readouterr().out == first
    forum, monologue = map(
        "\n".join, zip(*(line.split("|") for line in first.splitlines() if "|" in line), strict=True)
    )
    assert forum.count("user:") == forum.count("assistant:") == 2
    assert "private" not in forum and "catalogue" not in forum
    assert monologue.count("(private)") == 4


async def test_the_airline_conversations_replay_live_into_their_original_agent_views(boot, samples):
    recordings = airline_conversations(samples)
    cues = [[index for index, item in enumerate(items) if item["role"] == "user"] for items in recordings]

    class Agent(Actor):
        async def on_create(self, ctx):
            number = ctx.config["recording"]
            ctx.on_success.add_turns(ctx.config["chat"], openai_chat.load(recordings[number][: cues[number][0]]))

        async def process(self, ctx, event):
            number, answered = ctx.config["recording"], ctx.state.get("answered", 0)
            start, end, *_ = [*cues[number], None][answered:]
            ctx.on_success.add_turns(ctx.config["chat"], openai_chat.load(recordings[number][start + 1 : end]))
            ctx.on_success.update_state(lambda state: {"answered": answered + 1})
            ctx.on_success.append("answered", number)

    rt = await boot(Agent)
    answers = [asyncio.Queue() for _ in recordings]

    async def listen():
        async for event in rt.stream(filter=Filter("answered"), follow=True):
            answers[event.payload].put_nowait(None)

    async def customer(number):
        chat = await rt.conversations.ensure_chat("airline", str(number))
        person = await rt.conversations.join(chat.id, f"customer-{number}")
        agent = await rt.conversations.join(chat.id, "agent", kind="agent")
        posted = Filter("conversation.message.posted", where={"payload.conversationId": chat.id})
        config = {"recording": number, "chat": chat.id}
        await rt.spawn(Agent, f"agent-{number}", config=config, participant=agent.id, subscribe=[posted])
        for cue in cues[number]:
            await rt.conversations.post_message(chat.id, recordings[number][cue]["content"], author=person.id)
            await answers[number].get()
        return openai_chat.dump(await rt.storage.messages.list_for_agent_view(chat.id, agent.id, 1_000))

    listening = asyncio.create_task(listen())
    async with working(rt):
        views = asyncio.gather(*map(customer, range(len(recordings))))
        await until(views.done)
    listening.cancel()
    await drain(rt)
    assert views.result() == recordings
    assert await letters(rt) == []

"""A worker to kill or freeze."""

import asyncio
import os
import signal

from yoke_store import Actor, RetryPolicy, Runtime, WorkerOptions, backend_from_url


class Replier(Actor):
    async def process(self, ctx, event):
        message = await ctx.conversations.get_message(event.payload.message_id)
        await ctx.append("typing", message.text)
        await asyncio.sleep(0.01)
        ctx.on_success.post_message(message.chat_id, f"re {message.text}", type="reply")
        ctx.on_success.update_state(lambda state: {"replies": state.get("replies", 0) + 1})


class Killer(Actor):
    retry = RetryPolicy(attempts=2)

    async def process(self, ctx, event):
        await asyncio.sleep(0 if event.payload == "poison" else 0.01)
        if event.payload == "poison":
            os.kill(os.getpid(), signal.SIGKILL)
        ctx.on_success.append("done", event.payload)


class Sleeper(Actor):
    """Waits in mid-handler to be frozen, and on waking tries both kinds of write."""

    pipe = None

    async def process(self, ctx, event):
        ctx.on_success.append("written", "by the frozen worker, on success")
        # Frozen in mid-commit, it would keep SQLite's write lock, which nobody can take away.
        while committing := ctx._sender.storage.scope.database.writer(ctx.tenant).task:
            await asyncio.wait([committing])
        self.pipe.send("freeze me")
        self.pipe.recv()
        if event.payload == "writes":
            await ctx.append("written", "by the frozen worker, at once")


class Talker(Actor):
    async def process(self, ctx, event):
        async with ctx.conversations.turn(event.payload) as turn:
            await turn.add("thinking")
            os.kill(os.getpid(), signal.SIGKILL)


ACTORS = [Replier, Killer, Sleeper, Talker]


async def work(pipe, url, lease, seconds_ahead):
    """Run until SIGTERM, or until the parent is gone."""
    Sleeper.pipe, options = pipe, WorkerOptions(lease=lease, max_running=32)
    async with Runtime(storage=backend_from_url(url), actors=ACTORS, worker=options) as rt:
        now = rt.storage.driver.now
        rt.storage.driver.now = lambda: now() + seconds_ahead * 1_000_000
        loop = asyncio.get_running_loop()
        loop.add_reader(pipe, lambda: (loop.remove_reader(pipe), rt.stop()))
        loop.add_signal_handler(signal.SIGTERM, rt.stop)
        pipe.send("ready")
        await rt.run()

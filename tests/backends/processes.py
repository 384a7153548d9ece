"""Real child processes for fault tests."""

import asyncio
import inspect
import multiprocessing
import os
import subprocess
import sys

from tests import ROOT

PATIENCE = 120
# Children are forked from a server that has done the imports, which cost more than most tests do.
_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.backends.preload"])


def _enter(function, pipe, arguments):
    asyncio.run(function(pipe, *arguments))


class Child:
    """Runs `await function(pipe, *arguments)` in a process of its own, which leaving the block kills."""

    def __init__(self, function, *arguments):
        self.pipe, theirs = _context.Pipe()
        self.process = _context.Process(target=_enter, args=(function, theirs, arguments), daemon=True)
        self.process.start()
        theirs.close()

    async def hear(self):
        """Return the next thing that the child sends. Raises EOFError if it has died."""
        await until(self.pipe.poll)
        return self.pipe.recv()

    def has_ended(self):
        return self.process.exitcode is not None

    async def exit_code(self):
        await until(self.has_ended)
        return self.process.exitcode

    def signal(self, number):
        os.kill(self.process.pid, number)

    def kill(self):
        self.process.kill()
        self.process.join(PATIENCE)
        self.pipe.close()
        return self.process.exitcode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def run_script(script, *arguments):
    """Run a program in a fresh interpreter. It must end well and say nothing on stderr. Return its lines."""
    done = subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


async def until(condition):
    """Wait until a function, which may be async, returns something true, and return that."""
    async with asyncio.timeout(PATIENCE):
        while True:
            result = condition()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.01)

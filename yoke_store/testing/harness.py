"""Runs one case on an event loop and a thread of its own, so that no pytest plugin or hang can get in the way."""

import asyncio
import inspect
import sys
import threading
import time
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, suppress
from types import FrameType, TracebackType
from typing import Any, TypeVar

from yoke_store.runtime import Runtime
from yoke_store.stores import StorageBackend
from yoke_store.testing.catalogue import Case
from yoke_store.testing.desk import staff
from yoke_store.testing.generating import Examples
from yoke_store.testing.room import furnish

T = TypeVar("T")
Factory = Callable[[], StorageBackend]
_CLEAN_UP_SECONDS = 5.0
_FRAMES_SHOWN = 12


class NotClaimedError(Exception):
    """The backend does not claim the case's tier."""


class HungError(AssertionError):
    """The backend did not answer in time."""


class Trial:
    """One case on one backend. The case names its arguments, as a test names its fixtures."""

    def __init__(self, case: Case, make_backend: Factory, timeout: float, examples: int) -> None:
        self._case, self._make_backend, self._timeout, self._examples = case, make_backend, timeout, examples
        self._runner = asyncio.Runner()
        self._step: asyncio.Task[Any] | None = None
        self._deadline = time.monotonic() + timeout
        self._error: BaseException | None = None

    def run(self) -> None:
        """Raise NotClaimedError, or whatever shows that the promise is broken."""
        __tracebackhide__ = True
        thread = threading.Thread(target=self._work, name=self._case.name, daemon=True)
        thread.start()
        while thread.is_alive() and (left := self._deadline - time.monotonic()) > 0:
            thread.join(left)
        error = self._give_up(thread) if thread.is_alive() else self._error
        if error is not None:
            error.add_note(f"Broken promise ({self._case.tier} tier, {self._case.topic}): {self._case.promise}")
            raise error

    def _work(self) -> None:
        __tracebackhide__ = True
        try:
            with self._runner, ExitStack() as stack:
                storage = self._wait(self._make())
                if lack := self._case.lack(storage):
                    raise NotClaimedError(lack)
                self._open(stack, storage)
                names = inspect.signature(self._case.function).parameters
                result = self._case.function(*[self._argument(name, storage, stack) for name in names])
                if result is not None:
                    self._wait(result)
        except BaseException as error:
            self._error = error.with_traceback(_past_plumbing(error.__traceback__))

    async def _make(self) -> StorageBackend:
        backend = self._make_backend() if callable(self._make_backend) else None
        if not isinstance(backend, StorageBackend):
            raise TypeError(
                "the make_backend fixture must return a function that returns a StorageBackend, "
                "as in `return lambda: StorageBackend(MyDriver())`"
            )
        return backend

    def _open(self, stack: ExitStack, storage: StorageBackend) -> StorageBackend:
        self._wait(storage.open())
        stack.callback(lambda: self._wait(storage.close()))
        return storage

    def _argument(self, name: str, storage: StorageBackend, stack: ExitStack) -> object:
        makers: dict[str, Callable[[], object]] = {
            "storage": lambda: storage,
            "driver": lambda: storage.driver,
            "room": lambda: self._wait(furnish(storage)),
            "desk": lambda: self._wait(staff(storage)),
            "rt": lambda: Runtime(storage=storage),
            "second": lambda: self._open(stack, self._wait(self._make())),
            "make_backend": lambda: self._make_backend,
            "examples": lambda: Examples(storage, self._wait, self._examples),
        }
        return makers[name]()

    def _wait(self, work: Awaitable[T]) -> T:
        __tracebackhide__ = True

        async def step() -> T:
            __tracebackhide__ = True
            self._step = asyncio.current_task()
            return await work

        self._deadline = time.monotonic() + self._timeout
        return self._runner.run(step())

    def _give_up(self, thread: threading.Thread) -> HungError:
        stacks = [list(traceback.walk_stack(sys._current_frames().get(thread.ident or 0)))[::-1]]
        if (step := self._step) is not None:
            loop = step.get_loop()
            if loop.is_running() and asyncio.current_task(loop) is None:
                # The thread is not blocked, so show what its tasks await. A write hangs in a task of its own.
                stacks = [list(_awaited(task.get_coro())) for task in (step, *asyncio.all_tasks(loop))]
            with suppress(RuntimeError):  # The loop has closed meanwhile.
                loop.call_soon_threadsafe(lambda: [task.cancel() for task in asyncio.all_tasks()])
        shown = ("".join(traceback.StackSummary.extract(frames[-_FRAMES_SHOWN:]).format()) for frames in stacks)
        where = "and at\n".join(dict.fromkeys(shown))
        thread.join(min(self._timeout, _CLEAN_UP_SECONDS))
        return HungError(
            f"the backend hung\n  expected: an answer within {self._timeout:g} s (the class's `timeout`)\n"
            f"    actual: still waiting at\n{where}"
        )


def _past_plumbing(trace: TracebackType | None) -> TracebackType | None:
    while trace and trace.tb_next and trace.tb_frame.f_globals["__name__"].startswith((__name__, "asyncio.")):
        trace = trace.tb_next
    return trace


def _awaited(coroutine: Any) -> Iterator[tuple[FrameType, int]]:
    while frame := getattr(coroutine, "cr_frame", None):
        yield frame, frame.f_lineno
        coroutine = coroutine.cr_await

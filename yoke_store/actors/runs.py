"""The handlers that one worker has running, and their leases."""

import asyncio
import contextvars
from collections import deque
from collections.abc import Callable, Sequence

from yoke_store.actors.definition import Definition, log
from yoke_store.actors.options import WorkerOptions
from yoke_store.actors.run import HANDED_BACK, Run
from yoke_store.errors import StorageError
from yoke_store.stores import StorageBackend
from yoke_store.stores.leases import Claim, is_suspect

_HAND_BACK_SECONDS = 5.0


class Runs:
    """Starts claims as they come. One that may have killed a process waits until it can run alone."""

    def __init__(self, options: WorkerOptions, freed: Callable[[], None]) -> None:
        self.context = contextvars.copy_context()
        self.loop = asyncio.get_running_loop()
        self.others_wait = False  # For room, so a deep group must give up its place after each delivery.
        self._options = options
        self._freed = freed
        self._running: set[Run] = set()
        self._suspects: deque[Run] = deque()
        self._alone: Run | None = None
        self._reserved = 0
        self._stopping = False
        self._none_left = asyncio.Event()

    def __bool__(self) -> bool:
        return bool(self._running or self._suspects)

    @property
    def room(self) -> int:
        if self._stopping or self._suspects or self._alone:
            return 0
        return self._options.max_running - len(self._running) - self._reserved

    def may_go_on(self) -> bool:
        return not (self._stopping or self._suspects or self.others_wait)

    async def claim(self, storage: StorageBackend, definition: Definition, most: int) -> None:
        limit = min(self.room, most)
        if limit < 1:
            return
        claims: Sequence[Claim] = ()
        self._reserved += limit
        try:
            claims = await storage.queues.claim(definition.policy, limit)
        finally:
            self._reserved -= limit
            self._take(storage, definition, claims)

    def finished(self, run: Run, claims: Sequence[Claim]) -> None:
        self._running.discard(run)
        if run is self._alone:
            self._alone = None
        self._take(run.storage, run.definition, claims)

    def _take(self, storage: StorageBackend, definition: Definition, claims: Sequence[Claim]) -> None:
        for claim in claims:
            run = Run(self, storage, definition, claim)
            if is_suspect(claim.delivery) and not self._stopping:
                self._suspects.append(run)
            else:
                self._start(run)
        if self._suspects and not self._running and not self._reserved:
            self._alone = self._suspects.popleft()
            self._start(self._alone)
        if not self._running:
            self._none_left.set()
        if not claims or self.others_wait:
            self._freed()

    def _start(self, run: Run) -> None:
        if self._stopping:
            run.interrupt("was stopped", HANDED_BACK)
        self._running.add(run)
        run.start()

    async def keep_leases(self) -> None:
        while True:
            await asyncio.sleep(self._options.lease / 3)
            by_tenant: dict[str, list[Run]] = {}
            for run in (*self._running, *self._suspects):
                by_tenant.setdefault(run.storage.tenant, []).append(run)
            await asyncio.gather(*map(self._renew, by_tenant.values()))

    async def _renew(self, runs: list[Run]) -> None:
        try:
            renewed = await runs[0].storage.queues.renew([run.claim for run in runs], runs[0].definition.policy.lease)
        except StorageError as error:
            log.warning("leases of tenant %r were not renewed: %s", runs[0].storage.tenant, error)
            return
        for run in runs:
            if run.claim.token not in renewed:
                run.interrupt("lost its lease", HANDED_BACK)

    def stop_claiming(self) -> None:
        self._stopping = True
        while self._suspects:
            self._start(self._suspects.popleft())

    async def finish(self) -> None:
        """Let handlers finish within the grace period, and hand back the rest."""
        try:
            await self._wait(self._options.grace)
        finally:
            for run in list(self._running):
                run.interrupt("was stopped", HANDED_BACK)
        await self._wait(_HAND_BACK_SECONDS)
        for run in list(self._running):  # The database is away. Their leases will run out.
            if run.task is not None:
                run.task.cancel()

    async def _wait(self, seconds: float) -> None:
        self._none_left.clear()
        if self._running:
            waiting = asyncio.ensure_future(self._none_left.wait())
            try:
                await asyncio.wait([waiting], timeout=seconds)
            finally:
                waiting.cancel()

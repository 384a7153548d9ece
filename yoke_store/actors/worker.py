"""The worker: finds what each tenant has to do, and has it done. The database is its only coordinator."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any

from yoke_store.actors.definition import Definition, log
from yoke_store.actors.options import WorkerOptions
from yoke_store.actors.runs import Runs
from yoke_store.conversations.orphans import failing_orphans
from yoke_store.errors import StorageError
from yoke_store.stores import StorageBackend

_TENANTS_AT_ONCE = 8
_CLAIMS_AT_ONCE = 256
_RETRY_SECONDS = 1.0
_LONGEST_SLEEP = 30.0  # Timers ignore the wall clock, which may jump.


class Worker:
    """Looks at a tenant only when it has changed or something in it falls due, so idle tenants cost nothing."""

    def __init__(self, storage: StorageBackend, definitions: Sequence[Definition], options: WorkerOptions) -> None:
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._storage = storage
        self._definitions = {definition.policy.definition: definition for definition in definitions}
        self._orphan_after = round(options.orphan_after * 1e6)
        self._runs = Runs(options, self._room_freed)
        self._wake = asyncio.Event()
        self._stopped = False
        # None stands for whichever tenants have a new revision. Dicts keep tenants in their order of arrival.
        self._changed: dict[str | None, None] = {None: None}
        self._without_room: dict[str, None] = {}
        self._unfinished: set[str] = set()
        self._revisions: dict[str, int] = {}
        self._tending: dict[str | None, asyncio.Task[None]] = {}
        self._timers: dict[str | None, asyncio.TimerHandle] = {}
        self._error: BaseException | None = None

    def stop(self) -> None:
        self._stopped = True
        self._runs.stop_claiming()
        self._wake.set()

    async def work(self, *, until_idle: bool) -> None:
        database = self._storage.scope.database
        keeping = asyncio.create_task(self._runs.keep_leases())
        try:
            database.check()
            with database.wakeups.listening(None, self._look_at):
                while not self._stopped:
                    self._wake.clear()
                    if self._error is not None:
                        raise self._error
                    self._start_tending(until_idle)
                    if until_idle and not (self._tending or self._runs or self._unfinished):
                        return
                    await self._wake.wait()
        finally:
            try:
                self.stop()
                if self._tending:
                    await asyncio.wait(self._tending.values())
                await self._runs.finish()
            finally:
                keeping.cancel()
                for timer in self._timers.values():
                    timer.cancel()
                self.done.set_result(None)

    def _look_at(self, tenant: str | None) -> None:
        self._changed[tenant] = None
        self._wake.set()

    def _look_later(self, tenant: str | None, seconds: float | None) -> None:
        if timer := self._timers.pop(tenant, None):
            timer.cancel()
        if seconds is not None:
            self._timers[tenant] = self._runs.loop.call_later(min(seconds, _LONGEST_SLEEP), self._look_at, tenant)

    def _room_freed(self) -> None:
        if self._without_room and self._runs.room > 0:
            self._changed.update(self._without_room)
            self._without_room.clear()
            self._runs.others_wait = False
        self._wake.set()

    def _start_tending(self, until_idle: bool) -> None:
        ready: list[str | None] = []
        for tenant in self._changed:
            if len(self._tending) + len(ready) >= _TENANTS_AT_ONCE:
                break
            if tenant not in self._tending:
                ready.append(tenant)
        for tenant in ready:
            del self._changed[tenant]
            self._tending[tenant] = asyncio.create_task(self._tend_safely(tenant, until_idle))

    async def _tend_safely(self, tenant: str | None, until_idle: bool) -> None:
        try:
            await (self._find_changed() if tenant is None else self._tend(tenant))
        except Exception as error:
            if until_idle or not isinstance(error, StorageError) or not self._storage.scope.database.is_open:
                self._error = error
            else:
                log.warning("the worker tries again in %g s: %s", _RETRY_SECONDS, error)
                self._look_later(tenant, _RETRY_SECONDS)
        finally:
            del self._tending[tenant]
            self._wake.set()

    async def _find_changed(self) -> None:
        before, self._revisions = (
            self._revisions,
            await self._storage.scope.database.call(self._storage.driver.revisions),
        )
        for tenant, _ in self._revisions.items() ^ before.items():
            self._look_at(tenant)

    async def _tend(self, tenant: str) -> None:
        storage = self._storage.for_tenant(tenant)
        survey = await storage.queues.survey(list(self._definitions))
        now = storage.scope.now()
        # Started together, these share one commit.
        jobs: list[Coroutine[Any, Any, object]] = [
            storage.queues.fan_out(self._definitions[name].policy, cursor) for name, cursor in survey.behind.items()
        ]
        # The longest waiting first, so that one busy definition cannot take all the room.
        ready = sorted((name for name, due in survey.due.items() if due <= now), key=survey.due.__getitem__)
        if self._runs.room > 0:
            names = dict.fromkeys([*ready, *survey.behind])
            jobs += [self._runs.claim(storage, self._definitions[name], _CLAIMS_AT_ONCE) for name in names]
        elif ready:
            self._without_room[tenant] = None
            self._runs.others_wait = True
        times = [due for due in survey.due.values() if due > now]
        if survey.oldest_heartbeat is not None:
            times.append(survey.oldest_heartbeat + self._orphan_after)
            if times[-1] < now:
                jobs.append(self._fail_orphans(storage, now))
        (self._unfinished.add if survey.due else self._unfinished.discard)(tenant)
        self._look_later(tenant, max(0, min(times) - now) / 1e6 + 0.001 if times else None)
        if jobs:
            self._look_at(tenant)
            for result in await asyncio.gather(*jobs, return_exceptions=True):
                if isinstance(result, BaseException):
                    self._changed.pop(tenant, None)
                    raise result

    async def _fail_orphans(self, storage: StorageBackend, now: int) -> None:
        await storage.scope.commit(failing_orphans(now - self._orphan_after))

"""One run of a handler, from its claim to its recorded outcome."""

import asyncio
import contextvars
from collections.abc import Callable, Sequence
from typing import Protocol

from pydantic import ValidationError

from yoke_store.actors.context import Context
from yoke_store.actors.definition import Definition, log
from yoke_store.actors.fence import ActorSender
from yoke_store.errors import LeaseLostError, StorageError, StorageUnavailableError
from yoke_store.stores import StorageBackend
from yoke_store.stores.deliveries import describe, event_of
from yoke_store.stores.events import Envelope
from yoke_store.stores.leases import Claim, is_suspect
from yoke_store.stores.scheduling import Outcome

_UNWIND_SECONDS = 1.0
_RETRY_SECONDS = 0.25
_SUCCESS = Outcome()
HANDED_BACK = Outcome(handed_back=True)


class Supervisor(Protocol):
    context: contextvars.Context
    loop: asyncio.AbstractEventLoop

    def may_go_on(self) -> bool: ...

    def finished(self, run: "Run", claims: Sequence[Claim]) -> None: ...


class Run:
    __slots__ = (
        "_handling",
        "_interruption",
        "_sender",
        "_supervisor",
        "_timer",
        "claim",
        "definition",
        "storage",
        "task",
    )

    def __init__(self, supervisor: Supervisor, storage: StorageBackend, definition: Definition, claim: Claim) -> None:
        self.storage = storage
        self.definition = definition
        self.claim = claim
        self.task: asyncio.Task[None] | None = None
        self._supervisor = supervisor
        self._sender: ActorSender | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._interruption: Outcome | None = None
        self._handling = False

    def start(self) -> None:
        self.task = self._supervisor.loop.create_task(self._run(), context=self._supervisor.context.copy())

    def interrupt(self, reason: str, outcome: Outcome) -> None:
        """Cancel the handler and fence its context. If it will not stop, record the outcome without it."""
        if self._interruption is not None:
            return
        self._interruption = outcome
        if self._handling and self.task is not None:
            if self._sender is not None:
                self._sender.ended = reason
            self.task.cancel()
            self._set_timer(_UNWIND_SECONDS, self._abandon)

    def _set_timer(self, seconds: float | None, callback: Callable[[], None]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None if seconds is None else self._supervisor.loop.call_later(seconds, callback)

    def _time_out(self) -> None:
        error = TimeoutError(f"process() ran past its timeout of {self.definition.actor.timeout:g} s")
        self.interrupt("timed out", self._failure(error))

    def _abandon(self) -> None:
        log.warning("the handler of %s ignores its cancellation, and is left behind", self)
        self._handling = False
        self.task = self._supervisor.loop.create_task(self._finish(self._interruption or HANDED_BACK))

    async def _run(self) -> None:
        task, outcome = self.task, self._interruption
        if outcome is None:
            self._handling = True
            try:
                outcome = await self._handle()
            except asyncio.CancelledError as error:
                # Not cancelled itself, the handler has let through the cancellation of something it awaited.
                outcome = HANDED_BACK if task is not None and task.cancelling() else self._failure(error)
            except (Exception, SystemExit, BaseExceptionGroup) as error:
                outcome = self._interruption or self._failure(error)
            if not self._handling:
                return
            self._handling = False
            self._set_timer(None, self._abandon)
            if self._sender is not None:
                self._sender.ended = self._sender.ended or "has returned"
        await self._finish(self._interruption or outcome)

    async def _handle(self) -> Outcome:
        claim, definition = self.claim, self.definition
        try:
            if is_suspect(claim.delivery):
                await self.storage.queues.mark_alone(claim)
            row = await event_of(self.storage.scope, claim.delivery)
        except StorageUnavailableError:
            return HANDED_BACK
        try:
            event = definition.registry.decode(row)
        except ValidationError as error:  # Trying again cannot help.
            return Outcome(error=describe(error.with_traceback(None)))
        envelope = Envelope(
            "actor", claim.instance.id, row.correlation or row.id, row.priority, row.group_id, row.hops + 1
        )
        self._sender = sender = ActorSender(self.storage, definition.registry, envelope, claim.instance, claim)
        actor = definition.make(claim.instance)
        if self._interruption is None:
            self._set_timer(actor.timeout, self._time_out)
        await actor.process(Context(actor, sender, definition.options.turn_heartbeat), event)
        return (
            Outcome(sender.effects, wrote=bool(sender.occurrences))
            if sender.effects or sender.occurrences
            else _SUCCESS
        )

    def _failure(self, error: BaseException) -> Outcome:
        failures, retry = self.claim.delivery.attempts + 1, self.definition.actor.retry
        log.error("%s failed, attempt %d of %d", self, failures, retry.attempts, exc_info=error)
        return Outcome(error=describe(error), retry_in=round(retry.backoff(failures) * 1e6))

    async def _finish(self, outcome: Outcome) -> None:
        claims: Sequence[Claim] = ()
        try:
            claims = await self._settle(outcome)
        except LeaseLostError as error:
            log.warning("the outcome of %s is dropped: %s", self, error)
        except StorageError as error:
            log.error("the outcome of %s was not recorded, so it runs again once its lease ends: %s", self, error)
        finally:
            self._supervisor.finished(self, claims)

    async def _settle(self, outcome: Outcome) -> Sequence[Claim]:
        claim, deadline = self.claim, self._supervisor.loop.time() + self.definition.options.lease
        while True:
            go_on = self._supervisor.may_go_on() and not outcome.handed_back and not is_suspect(claim.delivery)
            try:
                return await self.storage.queues.settle(self.definition.policy, claim, outcome, go_on=go_on)
            except StorageUnavailableError:
                if self._supervisor.loop.time() > deadline:
                    raise
                # It may have committed. Without `ahead`, settling checks that the delivery is still there.
                claim = claim._replace(ahead=())
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception as error:
                if isinstance(error, LeaseLostError) or not outcome.effects:
                    raise
                outcome = self._failure(error)

    def __str__(self) -> str:
        delivery = self.claim.delivery
        return f"event {delivery.seq} for instance {delivery.instance_id!r} of tenant {self.storage.tenant!r}"

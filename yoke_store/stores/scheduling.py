"""Which of a group's deliveries run next, and what becomes of those that have run."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from yoke_store.errors import LeaseLostError
from yoke_store.models.ids import new_id
from yoke_store.records import Scan
from yoke_store.records.rows import typed
from yoke_store.records.schema import (
    DELIVERIES,
    EVENTS,
    GROUPS,
    GROUPS_BY_DUE,
    INSTANCES,
    DeadLetterRow,
    DeliveryRow,
    GroupRow,
    InstanceRow,
)
from yoke_store.records.unit import Need, Unit, Write
from yoke_store.stores.base import require
from yoke_store.stores.deliveries import Policy, bury, event_of, forget_receipts
from yoke_store.stores.leases import HEAD, Claim, Lease, held, is_suspect, leases_of, save

_READ_AHEAD = 64
_SELECT_FROM = 100
Clock = Callable[[], int]


class Outcome(NamedTuple):
    """How a run ended.

    Attributes:
        effects: What to commit with the acknowledgement, if it succeeded.
        error: Why it failed, if it did.
        retry_in: Microseconds until a failed one is tried again. None makes it a dead letter.
        handed_back: It did not finish, through no fault of its own.
        wrote: Whether it left receipts.
    """

    effects: Sequence[Write[object]] = ()
    error: str | None = None
    retry_in: int | None = None
    handed_back: bool = False
    wrote: bool = False


class Scheduled(NamedTuple):
    claims: list[Claim]
    buried: list[DeadLetterRow]


def claiming(policy: Policy, limit: int, clock: Clock) -> Write[Scheduled]:
    """Return the write that claims up to `limit` deliveries, from the groups that have waited longest."""
    due = Scan(GROUPS_BY_DUE, (policy.definition,), limit)

    async def run(unit: Unit) -> Scheduled:
        now, result = clock(), Scheduled([], [])
        groups = [group for group in typed(GROUPS, (await unit.read([due]))[0]) if (group.due_at or 0) <= now]
        await unit.prefetch(need for group in groups for need in (_window(policy, group), (INSTANCES, group[:1])))
        for group in groups:
            queue = await _Queue.load(unit, policy, group, leases_of(group), now, result)
            await queue.expire_leases()
            await queue.start(limit - len(result.claims))
        return result

    return Write(run, [due])


def settling(policy: Policy, claim: Claim, outcome: Outcome, go_on: bool, clock: Clock) -> Write[Scheduled]:
    """Return the write that records a run's outcome and, with `go_on`, claims what follows in its group."""
    delivery = claim.delivery
    succeeded = outcome.error is None and not outcome.handed_back
    following = claim.ahead[0] if succeeded and go_on and claim.ahead else None

    async def run(unit: Unit) -> Scheduled:
        now = clock()
        group, others, _ = await held(unit, claim, now)
        if following is None:
            await _refuse_settled(unit, policy, delivery)
        for effect in outcome.effects:
            await effect.run(unit)
        if succeeded and (outcome.wrote or delivery.has_receipts):
            await forget_receipts(unit, delivery.instance_id, delivery.seq)
        if following and group.order_stamp == claim.order_stamp and not (following.not_before or following.lost_leases):
            instance = await unit.get(INSTANCES, delivery.instance_id)
            if instance is not None and instance.status == "active":
                unit.remove(DELIVERIES, delivery)
                return Scheduled([Claim(following, instance, claim.token, claim.ahead[1:], claim.order_stamp)], [])
        result = Scheduled([], [])
        queue = await _Queue.load(unit, policy, group, others, now, result)
        if succeeded:
            queue.change(delivery, None)
        elif outcome.error is not None:
            await queue.fail(delivery, outcome.error, outcome.retry_in)
        await queue.start(int(go_on))
        return result

    needs: list[Need] = [(GROUPS, delivery[:2]), (INSTANCES, delivery[:1])]
    if following is None:
        needs.append(_window(policy, delivery))
    for effect in outcome.effects:
        needs += effect.needs
    return Write(run, needs)


async def _refuse_settled(unit: Unit, policy: Policy, delivery: DeliveryRow) -> None:
    """A lease outlives each delivery that it runs, so its token alone does not show a repeated settle."""
    [window] = await unit.read([_window(policy, delivery)])
    if not any(row[:4] == delivery[:4] for row in window) and await unit.get(DELIVERIES, *delivery[:4]) is None:
        raise LeaseLostError(f"event {delivery.seq} for instance {delivery.instance_id!r} is settled already")


def _window(policy: Policy, row: GroupRow | DeliveryRow) -> Scan:
    running_and_next = 2 * policy.concurrency
    return Scan(DELIVERIES.key, row[:2], running_and_next + (_SELECT_FROM if policy.select else _READ_AHEAD))


class _Queue(NamedTuple):
    """The front of one group's queue, within one write."""

    unit: Unit
    policy: Policy
    group: GroupRow
    instance: InstanceRow
    leases: list[Lease]
    window: list[DeliveryRow]
    now: int
    result: Scheduled

    @classmethod
    async def load(
        cls, unit: Unit, policy: Policy, group: GroupRow, leases: list[Lease], now: int, result: Scheduled
    ) -> "_Queue":
        instance = await require(unit, INSTANCES, group.instance_id, "instance")
        window = typed(DELIVERIES, (await unit.read([_window(policy, group)]))[0])
        return cls(unit, policy, group, instance, leases, window, now, result)

    def change(self, old: DeliveryRow, new: DeliveryRow | None) -> None:
        self.window[:] = [row for each in self.window if (row := new if each.seq == old.seq else each)]
        if new is None:
            self.unit.remove(DELIVERIES, old)
        else:
            self.unit.replace(DELIVERIES, new)

    async def fail(self, claimed: DeliveryRow, error: str, retry_in: int | None) -> None:
        row = await self.unit.get(DELIVERIES, *claimed[:4]) or claimed
        if retry_in is None or row.attempts + 1 >= self.policy.attempts:
            self._give_up(row, error)
        else:
            self.change(row, row._replace(attempts=row.attempts + 1, not_before=self.now + retry_in, lost_leases=0))

    def _give_up(self, row: DeliveryRow, error: str) -> None:
        self.change(row, None)
        self.result.buried.append(bury(self.unit, row.instance_id, row.seq, row.attempts + 1, error))

    async def expire_leases(self) -> None:
        for lease in [lease for lease in self.leases if lease.until < self.now]:
            self.leases.remove(lease)
            if lease.seq == HEAD:
                row = self.window[0] if self.window else None
            else:
                row = await self.unit.get(DELIVERIES, *self.group[:2], lease.priority, lease.seq)
            if row is None:
                continue
            # A crash counts as an attempt only if nothing else was running that could have caused it.
            if lease.alone and row.attempts + 1 >= self.policy.attempts:
                self._give_up(row, "its worker's process died or froze while running this event alone")
            else:
                self.change(row, row._replace(attempts=row.attempts + lease.alone, lost_leases=row.lost_leases + 1))

    async def start(self, room: int) -> None:
        """Claim as many deliveries as the group and `room` allow, and save the group."""
        if not self.window:
            self.unit.remove(GROUPS, self.group)
            return
        running = {lease.seq for lease in self.leases}
        waiting = [row for row in self.window if row.seq not in running]
        free = 0 if HEAD in running or self.instance.status != "active" else self.policy.concurrency - len(running)
        due = []
        for _ in range(min(free, len(waiting))):
            row = waiting.pop(await self._next_in(waiting))
            if row.not_before > self.now:  # It keeps its place, and so its share of the concurrency.
                due.append(row.not_before)
            elif room > 0:
                room -= 1
                self._claim(row, waiting)
            else:
                due.append(self.unit.next_position())
                break
        save(self.unit, self.group, self.leases, min(due, default=None))

    async def _next_in(self, waiting: list[DeliveryRow]) -> int:
        if self.policy.select is None:
            return 0
        for index, row in enumerate(waiting):
            if row.attempts or row.lost_leases:
                return index
        pending = waiting[:_SELECT_FROM]
        await self.unit.prefetch([(EVENTS, (row.seq,)) for row in pending if row.event is None])
        return self.policy.select(self.instance, [await event_of(self.unit, row) for row in pending])

    def _claim(self, row: DeliveryRow, rest: list[DeliveryRow]) -> None:
        in_order = self.policy.concurrency == 1 and self.policy.select is None and not is_suspect(row)
        lease = Lease(new_id(), self.now + self.policy.lease, row.priority, HEAD if in_order else row.seq, False)
        self.leases.append(lease)
        self.result.claims.append(
            Claim(row, self.instance, lease.token, rest if in_order else (), self.group.order_stamp)
        )

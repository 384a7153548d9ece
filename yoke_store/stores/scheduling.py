"""The writes that claim deliveries and settle them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from yoke_store.errors import LeaseLostError
from yoke_store.records import Scan
from yoke_store.records.rows import typed
from yoke_store.records.schema import DELIVERIES, GROUPS, GROUPS_BY_DUE, INSTANCES, DeliveryRow, GroupRow
from yoke_store.records.unit import Need, Unit, Write
from yoke_store.stores.deliveries import Policy, forget_receipts
from yoke_store.stores.group_queue import GroupQueue, Scheduled, window_of
from yoke_store.stores.leases import Claim, held, leases_of, other_leases

Clock = Callable[[], int]
_FIRST_TIME = 10**14  # A smaller `due_at` is a position. As a time, this is in 1973.
_new = tuple.__new__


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


def claiming(policy: Policy, limit: int, clock: Clock) -> Write[Scheduled]:
    """Return the write that claims up to `limit` deliveries, from the groups that have waited longest."""
    first = Scan(GROUPS_BY_DUE, (policy.definition,), limit)

    async def run(unit: Unit) -> Scheduled:
        now, result = clock(), Scheduled([], [])
        groups = typed(GROUPS, (await unit.read([first]))[0])
        if len(groups) == limit and (groups[-1].due_at or 0) < _FIRST_TIME:
            # Retries and takeovers sort after all fresh work, so under steady load they would never have a turn.
            timed = await unit.scan(GROUPS_BY_DUE, policy.definition, limit=limit, after=(_FIRST_TIME, "", ""))
            groups = timed + groups
        due = [group for group in groups if (group.due_at or 0) <= now][:limit]
        for queue in await load_queues(unit, policy, due, now, result):
            await queue.expire_leases()
            await queue.start(limit - len(result.claims))
        return result

    return Write(run, [first])


async def load_queues(
    unit: Unit, policy: Policy, groups: Sequence[GroupRow], now: int, result: Scheduled
) -> list[GroupQueue]:
    await unit.prefetch([need for group in groups for need in (window_of(policy, group), (INSTANCES, group[:1]))])
    return [await GroupQueue.load(unit, policy, group, leases_of(group), now, result) for group in groups]


def settling(policy: Policy, claim: Claim, outcome: Outcome, go_on: bool, clock: Clock) -> Write[Scheduled]:
    """Return the write that records a run's outcome and, with `go_on`, claims what follows in its group."""
    delivery, _, token, ahead, order_stamp = claim
    effects, error, retry_in, handed_back, wrote = outcome
    succeeded = error is None and not handed_back
    following = ahead[0] if succeeded and go_on and ahead else None

    async def run(unit: Unit) -> Scheduled:
        now = clock()
        group, lease = await held(unit, claim, now)
        if following is None:
            await _refuse_settled(unit, policy, delivery)
        for effect in effects:
            await effect.run(unit)
        if succeeded and (wrote or delivery.has_receipts):
            await forget_receipts(unit, delivery.instance_id, delivery.seq)
        if following and group.order_stamp == order_stamp and not (following.not_before or following.lost_leases):
            instance = await unit.get(INSTANCES, delivery.instance_id)
            if instance is not None and instance.status == "active":
                unit.remove(DELIVERIES, delivery)
                return _new(Scheduled, ([_new(Claim, (following, instance, token, ahead[1:], order_stamp))], []))
        result = Scheduled([], [])
        queue = await GroupQueue.load(unit, policy, group, other_leases(group, lease), now, result)
        if succeeded:
            queue.change(delivery, None)
        elif error is not None:
            await queue.fail(delivery, error, retry_in)
        await queue.start(int(go_on))
        return result

    needs: list[Need] = [(GROUPS, delivery[:2]), (INSTANCES, delivery[:1])]
    if following is None:
        needs.append(window_of(policy, delivery))
    for effect in effects:
        needs += effect.needs
    return Write(run, needs)


async def _refuse_settled(unit: Unit, policy: Policy, delivery: DeliveryRow) -> None:
    """A lease outlives each delivery that it runs, so its token alone does not show a repeated settle."""
    [window] = await unit.read([window_of(policy, delivery)])
    if not any(row[:4] == delivery[:4] for row in window) and await unit.get(DELIVERIES, *delivery[:4]) is None:
        raise LeaseLostError(f"event {delivery.seq} for instance {delivery.instance_id!r} is settled already")

"""After the clock went back: leases, backoffs and heartbeats from before it must not wait out the jump."""

from yoke_store.records.schema import GROUPS_BY_DUE, OPEN_TURNS, GroupRow
from yoke_store.records.unit import Unit, Write
from yoke_store.stores.base import BATCH
from yoke_store.stores.deliveries import Policy
from yoke_store.stores.group_queue import Scheduled
from yoke_store.stores.leases import leases_of
from yoke_store.stores.scheduling import Clock, load_queues
from yoke_store.stores.turns import move_turn

TOLERANCE = 2_000_000
"""Microseconds by which two processes' readings of the shared clock may differ without a jump."""


def waits_too_long(policy: Policy, group: GroupRow, now: int) -> bool:
    """Say whether a group is due later than anything written on the present clock could be."""
    longest = min([lease.span for lease in leases_of(group)], default=policy.longest_backoff)
    return (group.due_at or 0) > now + longest + TOLERANCE


def shortening_waits(policy: Policy, clock: Clock) -> Write[None]:
    """Return the write that starts a batch of such waits afresh. It ends no lease, since its holder may live."""

    async def run(unit: Unit) -> None:
        now = clock()
        latest = await unit.scan(GROUPS_BY_DUE, policy.definition, limit=BATCH, reverse=True)
        groups = [group for group in latest if waits_too_long(policy, group, now)]
        for queue in await load_queues(unit, policy, groups, now, Scheduled([], [])):
            queue.shorten_waits()
            await queue.start(0)

    return Write(run)


def resetting_heartbeats(clock: Clock) -> Write[None]:
    """Return the write that brings a batch of heartbeats back from the future."""

    async def run(unit: Unit) -> None:
        now = clock()
        for turn in await unit.scan(OPEN_TURNS, limit=BATCH, reverse=True):
            if turn.heartbeat_at > now:
                await move_turn(turn.id, "open", now).run(unit)

    return Write(run)

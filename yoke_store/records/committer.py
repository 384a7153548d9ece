"""Commits batches of writes to one tenant, in one round trip when no other process is writing there."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from yoke_store.errors import StorageConflictError, StorageError, StorageUnavailableError
from yoke_store.records.driver import HEAD_SCAN, Driver, Reader
from yoke_store.records.schema import DELIVERIES, HEADS, HeadRow
from yoke_store.records.tables import Changes, Row, Scan, Table, Values
from yoke_store.records.unit import EMPTY_HEAD, Unit, Write

_BATCH_BYTES = 16 * 1024 * 1024
_REMEMBERED_ROW_CHARS = 2_048
_QUIET = (HEADS, DELIVERIES)
_STAMP = 12
_HISTORY = 48 * _STAMP
# How long a frozen process may hold up the others, on engines that can take a lock away.
_BATCH_IDLE_LIMIT = 4.0
_TRANSACTION_IDLE_LIMIT = 60.0
# Not the shared generator: a program that seeds it would make the same revisions in every process.
_random = random.SystemRandom()


class Failed(NamedTuple):
    error: BaseException


class _ReadFailedError(BaseException):
    """Carries a driver's failure past the writes of a batch, which must not take it for their own."""

    def __init__(self, error: Exception) -> None:
        self.error = error


class _Attempt(NamedTuple):
    unit: Unit
    outcomes: list[Any]
    changes: list[Changes]
    head: HeadRow


def translated(driver: Driver, error: Exception) -> StorageError:
    if isinstance(error, StorageError):
        return error
    result = driver.translate(error)
    result.__cause__ = error
    return result


class Committer:
    """Runs writes against the rows it remembers, and commits if the tenant's revision is still the same.

    If another process got in between, the writes run again under the tenant's lock. Either way the
    result is as if each tenant's writes had run one at a time.
    """

    def __init__(self, driver: Driver, tenant: str) -> None:
        self._driver = driver
        self._tenant = tenant
        self.head = EMPTY_HEAD
        self.remembered: dict[tuple[Table[Any], Values], Any] = {}
        self.newsworthy = False  # Whether the last commit may give a follower or a worker something to do.
        self._alone = False  # Whether the last commit found that nobody else had written.
        self._sent: _Attempt | None = None
        self._had_lock = False

    def heard_of(self, revision: int) -> None:
        """Take note of a revision that was just read, so that the next commit does not start from an older one."""
        self._alone = self._alone and revision == self.head.revision

    async def commit(self, writes: Sequence[Write[Any]], *, once: bool) -> list[Any]:
        """Return a result or a `Failed` for each of the leading writes that fit in one commit.

        With `once`, the write is a user's transaction: it runs under the lock, and cannot run again.
        """
        self._sent, self._had_lock = None, False
        try:
            attempt = None if once else await self._optimistically(writes)
            attempt = attempt or await self._under_lock(writes, once)
        except Exception as error:
            attempt = await self._recover(translated(self._driver, error), writes, once)
        self._remember(attempt)
        return attempt.outcomes

    async def _optimistically(self, writes: Sequence[Write[Any]]) -> _Attempt | None:
        refresh = not self._alone
        attempt = await self._run(self._driver, writes, refresh=refresh)
        revision = attempt.unit.head.revision
        if not attempt.changes:
            # Answers such as "not found" are true only if nothing changed under them.
            if refresh and not attempt.unit.fetched:
                return attempt
            found = await self._driver.read(self._tenant, [HEAD_SCAN])
            return attempt if (found[0][0][0] if found[0] else 0) == revision else None
        if not revision:
            return None
        self._sent = attempt
        if await self._driver.write_if_unchanged(self._tenant, attempt.changes, revision):
            return attempt
        self._sent = None
        return None

    async def _under_lock(self, writes: Sequence[Write[Any]], once: bool) -> _Attempt:
        async with self._driver.lock(self._tenant, _TRANSACTION_IDLE_LIMIT if once else _BATCH_IDLE_LIMIT) as held:
            self._had_lock = True
            attempt = await self._run(held, writes, refresh=True, shared=not once)
            if attempt.changes:
                self._sent = attempt
                await held.write(self._tenant, attempt.changes)
        return attempt

    async def _recover(self, error: StorageError, writes: Sequence[Write[Any]], once: bool) -> _Attempt:
        """Try once more after a lost connection or a deadlock, having made sure that nothing is doubled."""
        self._alone = False
        # Failing to connect or to get the lock has used up the caller's patience already.
        if not isinstance(error, StorageUnavailableError) or not (error.may_have_committed or self._had_lock):
            raise error
        sent, self._sent = self._sent, None
        try:
            if sent is not None and error.may_have_committed and await self._went_through(sent):
                return sent
        except Exception as unknown:
            raise error from unknown
        if once:
            raise StorageUnavailableError(f"{error}; the transaction was not committed") from error
        try:
            return await self._under_lock(writes, once)
        except Exception as again:
            raise translated(self._driver, again) from again

    async def _went_through(self, sent: _Attempt) -> bool:
        before = sent.unit.head
        async with self._driver.lock(self._tenant, _BATCH_IDLE_LIMIT) as held:
            head = next((HeadRow(*row) for row in await held.scan(self._tenant, HEAD_SCAN)), EMPTY_HEAD)
            if head.revision == before.revision != 0:
                # The lost statement may yet arrive. A new revision makes sure that it fails.
                await held.write(self._tenant, [Changes(HEADS, [], [_next_head(sent.unit.head)], [])])
        if not sent.head.revision:  # The tenant's deletion leaves no stamp, and is safe to repeat.
            return not head.revision
        if sent.head.history[:_STAMP] in head.history:
            return True
        if before.history[:_STAMP] not in head.history or (not before.revision and len(head.history) >= _HISTORY):
            raise StorageError("too many commits have followed to tell")
        return False

    async def _run(
        self, reader: Reader, writes: Sequence[Write[Any]], *, refresh: bool, shared: bool = True
    ) -> _Attempt:
        async def fetch(scans: Sequence[Scan]) -> Sequence[Sequence[Row]]:
            try:
                return await reader.read(self._tenant, scans)
            except Exception as error:
                raise _ReadFailedError(error) if shared else translated(self._driver, error) from error

        unit = Unit(self._tenant, fetch, self.remembered)
        unit.start_from(self.head)
        needs = [need for write in writes for need in write.needs]
        outcomes: list[Any] = []
        try:
            await (unit.refresh(needs) if refresh else unit.prefetch(needs))
            self._alone, self.head, unit.fetched = unit.head == self.head, unit.head, False
            for write in writes:
                savepoint = unit.savepoint()
                try:
                    result = await write.run(unit)
                    if unit.pruned < 0 and (unit.position or unit.seq):  # An import takes neither until it ends.
                        raise StorageConflictError(
                            f"tenant {self._tenant!r} is being imported; if that was cut short, run the import again"
                        )
                    outcomes.append(result)
                except Exception as error:
                    unit.rewind(savepoint)
                    outcomes.append(Failed(error))
                if unit.size > _BATCH_BYTES:
                    break
        except _ReadFailedError as failed:
            raise failed.error from failed.error.__cause__
        return _finish(unit, outcomes)

    def _remember(self, attempt: _Attempt) -> None:
        self.head = attempt.head
        self.newsworthy = any(change.table not in _QUIET for change in attempt.changes)
        known = self.remembered
        known.update((need, row) for need, row in attempt.unit.seen.items() if need[0].cached and _small(row))
        for table, added, replaced, removed in attempt.changes:
            if table.cached:
                for key in removed:
                    if (table, key) in known:
                        known[table, key] = None
                for row in (*added, *replaced):
                    need = (table, row[: table.key_size])
                    if known.pop(need, False) is not False and _small(row):
                        known[need] = row
        if not attempt.head.revision:
            known.clear()


def _small(row: Row | None) -> bool:
    return row is None or sum([len(value) for value in row if type(value) is str]) < _REMEMBERED_ROW_CHARS


def _next_head(head: HeadRow) -> HeadRow:
    revision = _random.getrandbits(_STAMP * 4) | 1
    history = f"{revision:0{_STAMP}x}{head.history[: _HISTORY - _STAMP]}"
    return HeadRow(revision, head.position, head.seq, head.pruned, history)


def _finish(unit: Unit, outcomes: list[Any]) -> _Attempt:
    changes = unit.changes()
    old = unit.head
    if any(change.table is HEADS for change in changes):  # The tenant is being deleted.
        return _Attempt(unit, outcomes, changes, EMPTY_HEAD)
    if not changes and (unit.seq, unit.pruned) == (old.seq, old.pruned):
        return _Attempt(unit, outcomes, changes, old)
    head = _next_head(HeadRow(0, unit.position, unit.seq, unit.pruned, old.history))
    changes.append(Changes(HEADS, [], [head], []) if old.revision else Changes(HEADS, [head], [], []))
    return _Attempt(unit, outcomes, changes, head)

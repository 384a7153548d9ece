"""The class that binds the cases to a backend."""

from collections import Counter
from collections.abc import Callable
from typing import ClassVar

import pytest

from yoke_store.testing.catalogue import CASES, Case
from yoke_store.testing.harness import Factory, HungError, NotClaimedError, Trial
from yoke_store.testing.plugin import NOT_CLAIMED

_HANGS_BEFORE_GIVING_UP = 3
_hangs_in_a_row: Counter[tuple[type, str]] = Counter()


class BackendContract:
    """Every promise that a backend must keep, as pytest tests.

    Subclass it, and define one fixture, `make_backend`. It returns a function that makes an unopened
    backend on one empty database. If the driver is `durable`, each call gives another on the same data.

        class TestMine(BackendContract):
            @pytest.fixture
            def make_backend(self, tmp_path):
                return lambda: StorageBackend(MyDriver(tmp_path))

    The tiers that the driver does not reach are skipped, and the run ends with a summary of each.
    Pick a tier with `-k queues_tier`, or a topic with `-k test_paging__`.

    Attributes:
        timeout: How many seconds a case, or one generated example, may take before it fails as hung.
        examples: How many examples each Hypothesis case generates. They are the same in every run.
    """

    timeout: ClassVar[float] = 60.0
    examples: ClassVar[int] = 25


def _as_test(case: Case) -> Callable[[BackendContract, Factory, pytest.FixtureRequest], None]:
    def test(self: BackendContract, make_backend: Factory, request: pytest.FixtureRequest) -> None:
        __tracebackhide__ = True
        backend = type(self), request.node.name.partition("[")[2]
        if _hangs_in_a_row[backend] >= _HANGS_BEFORE_GIVING_UP:
            pytest.fail(f"not run: the backend hung in {_HANGS_BEFORE_GIVING_UP} cases in a row", pytrace=False)
        hangs = _hangs_in_a_row.pop(backend, 0)
        try:
            Trial(case, make_backend, self.timeout, self.examples).run()
        except NotClaimedError as lack:
            pytest.skip(f"{NOT_CLAIMED}: {lack}")
        except HungError:
            _hangs_in_a_row[backend] = hangs + 1
            raise

    test.__name__ = case.name
    vars(test)["contract_tier"] = case.tier, sum(other.tier == case.tier for other in CASES)
    vars(test)[f"{case.tier}_tier"] = True  # `-k` matches the names of a test's attributes.
    return test


for _case in CASES:
    setattr(BackendContract, _case.name, _as_test(_case))

"""The pytest plugin that ends a run with the contract tiers that each backend passed.

It loads in every pytest run beside this package, so it imports nothing else of ours.
"""

from collections import defaultdict
from collections.abc import Iterator

import pytest

TIERS = ("entities", "transactions", "stream", "queues", "durability")
NOT_CLAIMED = "not claimed"
_PROPERTY = "yoke_store_contract"


def pytest_itemcollected(item: pytest.Item) -> None:
    # Properties reach the reports, also from xdist's workers.
    if (tier := getattr(getattr(item, "obj", None), "contract_tier", None)) and item.parent:
        _, bracket, parameters = item.name.partition("[")
        item.user_properties.append((_PROPERTY, (item.parent.nodeid + bracket + parameters, *tier)))


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    runs: dict[str, dict[tuple[str, int], list[pytest.TestReport]]] = defaultdict(lambda: defaultdict(list))
    for outcome in ("passed", "failed", "error", "skipped", "xfailed", "xpassed"):
        for report in terminalreporter.stats.get(outcome, ()):
            for name, value in getattr(report, "user_properties", ()):
                if name == _PROPERTY:
                    runs[value[0]][value[1], value[2]].append(report)
    if runs:
        terminalreporter.section("yoke-store contract")
    for backend, tiers in sorted(runs.items()):
        terminalreporter.line(backend)
        verdicts = {tier: _verdict(reports, size) for (tier, size), reports in tiers.items()}
        for tier in TIERS:
            terminalreporter.line(f"  {tier:<13} {verdicts.get(tier, 'not run')}")


def _verdict(reports: list[pytest.TestReport], size: int) -> str:
    failed = {report.nodeid for report in reports if report.failed}
    passed = sum(report.passed for report in reports)
    unclaimed = list(_unclaimed(reports))
    if failed:
        return f"FAILED {len(failed)} of {size} cases"
    if len(unclaimed) == len(reports):
        return unclaimed[0]
    if passed + len(unclaimed) < size:
        return f"incomplete: {passed} of {size} cases passed, and the rest did not run"
    return f"passed {passed} cases" + (f"; {len(unclaimed)} more need another tier" if unclaimed else "")


def _unclaimed(reports: list[pytest.TestReport]) -> Iterator[str]:
    for report in reports:
        if isinstance(report.longrepr, tuple):
            reason = report.longrepr[2].removeprefix("Skipped: ")
            if reason.startswith(NOT_CLAIMED):
                yield reason

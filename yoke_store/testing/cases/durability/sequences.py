"""Random sequences that two backends take turns at."""

from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import needs
from yoke_store.testing.generating import Examples
from yoke_store.testing.machine import run_machine


@needs("transactions")
def test_any_operations_on_two_backends_agree_with_a_simple_model(
    examples: Examples, storage: StorageBackend, second: StorageBackend
) -> None:
    run_machine(examples, storage, second, transactions=True)

"""Random sequences of operations."""

from yoke_store.stores import StorageBackend
from yoke_store.testing.generating import Examples
from yoke_store.testing.machine import run_machine


def test_any_operations_agree_with_a_simple_model(examples: Examples, storage: StorageBackend) -> None:
    run_machine(examples, storage, transactions=False)

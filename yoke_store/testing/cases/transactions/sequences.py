"""Random sequences of operations, transactions and rollbacks."""

from yoke_store.stores import StorageBackend
from yoke_store.testing.generating import Examples
from yoke_store.testing.machine import run_machine


def test_any_transactions_and_rollbacks_agree_with_a_simple_model(examples: Examples, storage: StorageBackend) -> None:
    run_machine(examples, storage, transactions=True)

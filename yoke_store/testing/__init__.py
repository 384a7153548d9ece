"""The contract suite that every backend must pass. It needs the `testing` extra."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from yoke_store.testing.contract import BackendContract

__all__ = ["BackendContract"]

if not TYPE_CHECKING:  # Loaded on first use: the pytest plugin imports this package in every test run.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        try:
            from yoke_store.testing.contract import BackendContract
        except ModuleNotFoundError as error:
            if error.name not in ("pytest", "hypothesis"):
                raise
            raise ModuleNotFoundError(
                f'the contract suite needs {error.name}; in the yoke-store checkout, run: pip install ".[testing]"',
                name=error.name,
            ) from None
        return BackendContract

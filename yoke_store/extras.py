"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a package that is missing in this block into an error that names the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{error.name} is not installed, and yoke-store's {extra} extra needs it; "
            f'run `pip install ".[{extra}]"` in the yoke-store checkout',
            name=error.name,
        ) from error

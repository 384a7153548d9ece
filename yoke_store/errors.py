"""The errors that storage raises. Bad values raise `ValueError` instead."""

import copy


class StorageError(Exception):
    """Storage could not do what was asked. The base of every error below."""


class StorageNotFoundError(StorageError):
    """A record that the call names does not exist in this tenant."""


class StorageConflictError(StorageError):
    """The call clashes with what is stored: a duplicate key, a record still in use, a lost lease."""


class StorageUnavailableError(StorageError):
    """The database cannot be reached, locked or written right now. Trying again later may work.

    Attributes:
        may_have_committed: True if the database went away during the commit, so that the write may
            be stored. False if it is certain that nothing was written.
    """

    def __init__(self, message: str, *, may_have_committed: bool = False) -> None:
        super().__init__(message)
        self.may_have_committed = may_have_committed


class LeaseLostError(StorageConflictError):
    """A handler wrote after its delivery timed out, ended or passed to another worker."""


def for_each_caller(error: BaseException) -> BaseException:
    """Return a copy of an error that several callers get. Shared, it would collect all their tracebacks."""
    own = copy.copy(error)
    own.__cause__ = error.__cause__
    return own

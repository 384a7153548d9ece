"""What the fork server does once, on behalf of every child."""

import gc

import pytest  # noqa: F401

import tests.backends.workload  # noqa: F401
import yoke_store.backends.postgres
import yoke_store.backends.sqlite  # noqa: F401
from yoke_store.backends.sql import migrations

migrations.upgrade_sql("sqlite", None, None)
gc.freeze()

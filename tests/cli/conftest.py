import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from typer.testing import CliRunner

from tests.conftest import wait_for
from tests.transfer.helpers import populated
from yoke_store import Runtime, SqliteStorageBackend, backend_from_url
from yoke_store.cli import app

URL = "sqlite:///yoke.db"


def with_runtime(work, url=URL, **options):
    async def run():
        async with Runtime(storage=backend_from_url(url), **options) as runtime:
            return await work(runtime)

    return wait_for(run())


def yoke(line, status=0, **options):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False, **options)
    assert status in (None, result.exit_code), result.output
    return result


def objects(line):
    return [json.loads(each) for each in yoke(f"{line} --json").stdout.splitlines()]


def error_of(line, **options):
    """Return the one line with which a command fails."""
    result = yoke(line, status=1, **options)
    [message] = result.stderr.splitlines()
    assert message.startswith("error: ")
    return message


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("YOKE_STORE_URL", URL)
    monkeypatch.delenv("YOKE_STORE_TOKEN", raising=False)
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture(scope="session")
def _template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "yoke.db"
    wait_for(populated(SqliteStorageBackend(path)))
    return path


@pytest.fixture
def store(_template, tmp_path):
    """Puts a store with every kind of record at `URL`."""
    shutil.copy(_template, tmp_path / "yoke.db")


@pytest.fixture
def start():
    """Starts the real command in a process, which is killed after the test if need be."""
    with ExitStack() as stack:

        def launch(line, env=(), **streams):
            process = subprocess.Popen(
                [sys.executable, "-m", "yoke_store.cli", *shlex.split(line)],
                **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
                env={**os.environ, **dict(env)},
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield launch

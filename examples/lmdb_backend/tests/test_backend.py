import ast
import asyncio
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import yoke_lmdb
from yoke_lmdb import LmdbStorageBackend
from yoke_store import MemoryStorageBackend, Runtime, StorageUnavailableError, backend_from_url

SOURCES = list(Path(yoke_lmdb.__file__).parent.glob("*.py"))
POSTER = """
import asyncio, sys
from yoke_store import Runtime, backend_from_url

async def main():
    async with Runtime(storage=backend_from_url(sys.argv[1], lock_timeout=60)) as rt:
        chat = await rt.conversations.ensure_chat("web", "lobby")
        print("ready", flush=True)
        sys.stdin.readline()
        for number in range(50):
            await rt.conversations.post_message(chat.id, f"{sys.argv[2]}{number}")

asyncio.run(main())
"""


@pytest.fixture
def anyio_backend():
    return "asyncio"


def test_it_imports_public_names_only_and_fits_in_500_lines():
    nodes = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text()))]
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module.startswith("yoke_store")]
    assert {node.module for node in imports} == {"yoke_store", "yoke_store.records"}
    assert all(name.name in sys.modules[node.module].__all__ for node in imports for name in node.names)
    assert sum(len(path.read_text().splitlines()) for path in SOURCES) < 500


def test_the_demo_runs_by_changing_the_storage_alone(tmp_path, capsys):
    main = runpy.run_path(str(Path(__file__).parents[2] / "pipeline.py"))["main"]
    asyncio.run(main(MemoryStorageBackend()))
    expected = capsys.readouterr().out
    assert "conversation.message.posted" in expected
    asyncio.run(main(LmdbStorageBackend(tmp_path)))
    assert capsys.readouterr().out == expected


@pytest.mark.parametrize("url", ["lmdb://host/folder", "lmdb://", "lmdb:///folder?size=1"])
def test_a_malformed_url_is_refused_with_the_right_form(url):
    with pytest.raises(ValueError, match="lmdb:///relative/folder"):
        backend_from_url(url)


@pytest.mark.anyio
async def test_processes_that_post_at_once_lose_nothing(tmp_path):
    url = f"lmdb:///{tmp_path}/store"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    posters = [subprocess.Popen([sys.executable, "-c", POSTER, url, name], **pipes) for name in "ab"]
    for poster in posters:
        poster.stdout.readline()
    for poster in posters:
        poster.stdin.write(b"go\n")
        poster.stdin.flush()
    for poster in posters:
        poster.communicate()
    assert [poster.returncode for poster in posters] == [0, 0]
    async with Runtime(storage=backend_from_url(url)) as rt:
        (chat,) = (await rt.storage.chats.list()).items
        texts = [message.text for message in (await rt.conversations.list_messages(chat.id, limit=200)).items]
        for name in "ab":
            assert [text for text in texts if text[0] == name] == [f"{name}{number}" for number in range(50)]
        assert [event.seq async for event in rt.stream()] == list(range(1, 101))


@pytest.mark.anyio
async def test_the_file_grows_under_an_open_snapshot(tmp_path):
    async with Runtime(storage=LmdbStorageBackend(tmp_path)) as rt:
        chat = await rt.conversations.ensure_chat("web", "lobby")
        assert (tmp_path / "data.mdb").stat().st_blocks * 512 < 2**20
        async with rt.storage.snapshot() as before:
            large = await rt.conversations.post_message(chat.id, "x" * 20 * 2**20)
            assert await before.chats.get(chat.id) == chat
        assert await rt.conversations.get_message(large.id) == large


@pytest.mark.anyio
async def test_a_full_map_refuses_the_write_and_a_larger_one_takes_it(tmp_path):
    async with Runtime(storage=LmdbStorageBackend(tmp_path, map_size=2**20)) as rt:
        chat = await rt.conversations.ensure_chat("web", "lobby")
        with pytest.raises(StorageUnavailableError, match="larger map_size"):
            await rt.conversations.post_message(chat.id, "x" * 2**21)
    async with Runtime(storage=LmdbStorageBackend(tmp_path)) as rt:
        await rt.conversations.post_message(chat.id, "x" * 2**21)
        assert [event.seq async for event in rt.stream()] == [1]


@pytest.mark.anyio
async def test_a_transaction_holds_up_its_own_tenant_only_and_not_for_ever(tmp_path):
    impatient = LmdbStorageBackend(tmp_path, lock_timeout=0.05)
    async with LmdbStorageBackend(tmp_path) as first, impatient, first.transaction():
        await impatient.for_tenant("other").principals.create(kind="human")
        with pytest.raises(StorageUnavailableError, match="still open on tenant 'default'"):
            await impatient.principals.create(kind="human")


@pytest.mark.anyio
async def test_a_missing_parent_folder_is_named(tmp_path):
    with pytest.raises(StorageUnavailableError, match="nowhere"):
        await LmdbStorageBackend(tmp_path / "nowhere/store").open()

"""Time and peak memory of `yoke-store export`, `import` and `copy`: `python benchmarks/transfer.py [MESSAGES]...`."""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

TEXT = "Is there a seat on the morning flight?  " * 10
CHATS = 100
AT_ONCE = 500


async def post(url: str, count: int) -> None:
    from yoke_store import Runtime, backend_from_url

    async with Runtime(storage=backend_from_url(url)) as runtime:
        talk = runtime.conversations
        chats = [await talk.ensure_chat("slack", f"C{number}") for number in range(CHATS)]
        people = [await talk.join(chat.id, name) for name in ("U1", "U2") for chat in chats]
        for start in range(0, count, AT_ONCE):
            authors = (people[number % len(people)] for number in range(start, min(start + AT_ONCE, count)))
            await asyncio.gather(*(talk.post_message(each.chat_id, TEXT, author=each.id) for each in authors))


def fill(url: str, count: int) -> None:
    asyncio.run(post(url, count))


def measure(count: int, *arguments: str) -> None:
    """Run one command, start-up included, and print its row."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "yoke_store.cli", *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    seconds, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    print(f"| {arguments[0]} | {count:,} | {seconds:.1f} | {cpu:.1f} | {peak:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure export, import and copy on SQLite, with 400-byte posts.")
    parser.add_argument("messages", nargs="*", type=int, default=[10_000, 1_000_000])
    counts = parser.parse_args().messages
    print("| Command | Messages | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|--:|")
    for count in counts:
        with tempfile.TemporaryDirectory() as folder:
            source, imported, copied = (f"sqlite:///{folder}/{name}.db" for name in ("source", "imported", "copied"))
            file = str(Path(folder, "export.jsonl"))
            # Not in this process: a child's peak memory starts from its parent's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(fill, source, count).result()
            measure(count, "export", file, "--url", source)
            measure(count, "import", file, "--url", imported)
            measure(count, "copy", source, copied)


if __name__ == "__main__":
    main()

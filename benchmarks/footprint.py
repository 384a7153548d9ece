"""Start-up time, bytes on disk, an idle worker, and writers that share a tenant: `python -m benchmarks.footprint`."""

import asyncio
import gc
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import asyncpg

from benchmarks.harness import calling
from tests import postgres
from yoke_store import Actor, Filter, Runtime, backend_from_url

TEXT = "x" * 400
MESSAGES = 20_000
ONE_MODEL = "import pydantic\nclass M(pydantic.BaseModel): x: int\n"


class Idle(Actor):
    async def process(self, ctx, event):
        pass


def start_up():
    programs = {
        "pydantic and one model": ONE_MODEL,
        "import yoke_store": "import yoke_store",
        "from yoke_store import Runtime": "from yoke_store import Runtime",
        "pydantic, one model and Typer": ONE_MODEL + "import typer",
        "yoke-store --help": "import sys; sys.argv[1:] = ['--help']; from yoke_store.cli import main; main()",
    }
    times = {name: [] for name in programs}
    for _ in range(7):
        for name, program in programs.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.DEVNULL)
            times[name].append(time.perf_counter() - start)
    for name, taken in times.items():
        print(f"{name}: {statistics.median(taken) * 1e3:.0f} ms")


async def posters(runtime, name, count):
    talk = runtime.conversations
    joined = [await talk.join((await talk.ensure_chat("bench", f"{name}-{n}")).id, "ada") for n in range(count)]
    return [lambda each=each: talk.post_message(each.chat_id, TEXT, author=each.id) for each in joined]


async def post_many(url):
    async with Runtime(storage=backend_from_url(url)) as runtime:
        posts = await posters(runtime, "disk", 100)
        for _ in range(MESSAGES // len(posts)):
            await asyncio.gather(*(post() for post in posts))


async def schema_bytes(url, schema):
    connection = await asyncpg.connect(url)
    size = (
        "SELECT sum(pg_total_relation_size(oid)) FROM pg_class "
        "WHERE relkind = 'r' AND relnamespace = $1::text::regnamespace"
    )
    try:
        return await connection.fetchval(size, schema)
    finally:
        await connection.close()


async def idle_worker(url, tenants=1_000, each=10, seconds=5):
    async with Runtime(storage=backend_from_url(url), actors=[Idle]) as runtime:
        for tenant in map(runtime.for_tenant, map(str, range(tenants))):
            await asyncio.gather(*(tenant.spawn(Idle, str(n), subscribe=[Filter(f"for.{n}")]) for n in range(each)))
    async with Runtime(storage=backend_from_url(url), actors=[Idle]) as runtime:
        await runtime.drain()
        tracemalloc.start()
        working = asyncio.create_task(runtime.run())
        await asyncio.sleep(seconds)
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        start = time.process_time()
        await asyncio.sleep(seconds)
        share = (time.process_time() - start) / seconds
        await runtime.stop()
        await working
    return f"{share:.1%} of a core and {held / tenants / each:.0f} bytes for each instance"


def post_rate(url, tenant, name, callers, start):
    async def measure():
        async with Runtime(storage=backend_from_url(url)) as runtime:
            posts = await posters(runtime.for_tenant(tenant), name, callers)
            await asyncio.sleep(start - time.time())
            return await calling(posts, seconds=1.5)()

    return asyncio.run(measure())


def two_processes(url):
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        for callers in (1, 32):
            for label, tenants in (("one tenant", "aa"), ("a tenant each", "bc")):
                start = time.time() + 2
                rates = [
                    pool.submit(post_rate, url, tenant, str(n), callers, start) for n, tenant in enumerate(tenants)
                ]
                total = sum(rate.result() for rate in rates)
                print(f"  two processes of {callers} callers, {label}: {total:,.0f} posts/s")


def main():
    start_up()
    with postgres.Cluster() as cluster, tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "yoke.db"
        engines = {
            "SQLite": (f"sqlite:///{path}", lambda: path.stat().st_size),
            "Postgres": (cluster.url, lambda: asyncio.run(schema_bytes(cluster.url, "yoke"))),
        }
        for engine, (url, size) in engines.items():
            asyncio.run(post_many(url))
            print(f"{engine}: {size() / MESSAGES:,.0f} bytes on disk for a 400-byte post, with its event")
            two_processes(url)
            print(f"  an idle worker with 10,000 instances in 1,000 tenants: {asyncio.run(idle_worker(url))}")


if __name__ == "__main__":
    main()

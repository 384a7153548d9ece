"""Prints one table of ratios to the peers: same engine, same durability, same payloads."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from benchmarks import chart, history, limits, queues, replies
from benchmarks.harness import HEADER
from tests import postgres

SUITES = {"history": history.run, "queues": queues.run, "replies": replies.run, "limits": limits.run}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", choices=SUITES)
parser.add_argument("--rounds", type=int, default=5)
parser.add_argument("--chart", type=Path, help="also draw the ratios into this image")
arguments = parser.parse_args()

# Always a cluster of its own: the peers create tables in the public schema.
with postgres.Cluster(max_connections=200) as cluster, tempfile.TemporaryDirectory() as folder:
    print(HEADER)
    results = {
        name: asyncio.run(suite(Path(folder), cluster.url, arguments.rounds))
        for name, suite in SUITES.items()
        if arguments.only in (None, name)
    }
if arguments.chart:
    chart.draw([result for name in results if name != "limits" for result in results[name]], arguments.chart)

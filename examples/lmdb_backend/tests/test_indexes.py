import tempfile

import lmdb
from hypothesis import given, settings
from hypothesis import strategies as st

from yoke_lmdb import indexes
from yoke_store.records import Scan

# Lengths that put the end of an entry, or of one of its values, on each side of a chunk's edge.
TEXTS = st.builds(
    lambda size, end: "a" * size + end, st.sampled_from([0, 225, 226, 254]), st.sampled_from(["", "b", "é"])
)
ENTRIES = st.tuples(TEXTS, TEXTS, st.sampled_from([-(2**63), -1, 0, 255, 2**63 - 1]), TEXTS, TEXTS)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(ENTRIES, min_size=5, max_size=30, unique=True))
def test_long_entries_come_back_in_order_and_leave_nothing_behind(entries):
    node = indexes.node_of(b"index")
    removed, kept = entries[:3], sorted(entries[3:])
    with tempfile.TemporaryDirectory() as folder, lmdb.open(folder, sync=False) as db, db.begin(write=True) as txn:
        for entry in entries:
            indexes.put(txn, node, indexes.encode(entry), repr(entry).encode())
        for entry in removed:
            indexes.delete(txn, node, indexes.encode(entry))

        def check(scan, expected):
            found = indexes.walk(txn, node, *indexes.bounds(scan), scan.reverse)
            assert [value.decode() for value in found] == [repr(entry) for entry in expected]

        for start in entries[:6]:
            for size in range(len(start) + 1):
                prefix, after = start[:size], start[size:]
                inside = [entry for entry in kept if entry[:size] == prefix]
                check(Scan(None, prefix), inside)
                check(Scan(None, prefix, reverse=True), inside[::-1])
                if after:
                    check(Scan(None, prefix, after=after), [entry for entry in inside if entry > start])
                    check(Scan(None, prefix, after=after, reverse=True), [e for e in inside[::-1] if e < start])

        for entry in kept:
            indexes.delete(txn, node, indexes.encode(entry))
        assert list(txn.cursor()) == []

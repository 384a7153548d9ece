"""Ordered maps with keys of any length, on LMDB, whose own keys stop at 511 bytes.

Hashing a long entry would lose its order, and cutting it short would pile many rows on one key. So an entry is
split into chunks that form a tree: an LMDB key is a node's hash and then one chunk. The last chunk holds the value,
and each one before it holds nothing and leads to a child node. Nearly every entry is a single chunk.
"""

from collections.abc import Iterator
from hashlib import blake2b
from typing import TypeAlias

import lmdb

from yoke_store.records import Scan, Values

Transaction: TypeAlias = "lmdb.Transaction[bytes]"

_NODE = 20
_CHUNK = 511 - _NODE
HIGHEST = b"\xff" * 9  # UTF-8 has no such byte, and an integer has at most eight in a row.


def encode(values: Values) -> bytes:
    """Return bytes that sort as the values do. Strings hold no NUL, so one can end them."""
    return b"".join(
        value.encode() + b"\0" if isinstance(value, str) else (value + 2**63).to_bytes(9) for value in values
    )


def bounds(scan: Scan) -> tuple[bytes, bytes]:
    """Return `low` and `high` such that the scan covers `low <= entry < high`."""
    prefix = encode(scan.prefix)
    if not scan.after:
        return prefix, prefix + HIGHEST
    start = prefix + encode(scan.after)
    return (prefix, start) if scan.reverse else (start + b"\0", prefix + HIGHEST)


def node_of(name: bytes) -> bytes:
    return blake2b(name, digest_size=_NODE).digest()


def keys_of(node: bytes, entry: bytes) -> list[bytes]:
    """Return the LMDB keys that lead to an entry. The last one holds its value."""
    key, rest = node + entry[:_CHUNK], entry[_CHUNK:]
    return [key, *keys_of(node_of(key), rest)] if rest else [key]


def put(txn: Transaction, node: bytes, entry: bytes, value: bytes) -> None:
    *branches, leaf = keys_of(node, entry)
    for branch in branches:
        txn.put(branch, b"")
    txn.put(leaf, value)


def delete(txn: Transaction, node: bytes, entry: bytes) -> None:
    *branches, leaf = keys_of(node, entry)
    txn.delete(leaf)
    for branch in reversed(branches):
        if any(walk(txn, node_of(branch))):
            break
        txn.delete(branch)


def walk(
    txn: Transaction, node: bytes, low: bytes = b"", high: bytes = HIGHEST, reverse: bool = False
) -> Iterator[bytes]:
    """Yield the values of the entries from `low` up to but not including `high`."""
    first, last = node + low[:_CHUNK], node + high[:_CHUNK]
    cursor = txn.cursor()
    if not reverse:
        found = cursor.set_range(first)
    elif cursor.set_range(last):
        found = cursor.key() == last or cursor.prev()
    else:
        found = cursor.last()
    while found and first <= (key := cursor.key()) <= last:
        if not (value := cursor.value()):
            inner = (low[_CHUNK:] if key == first else b""), (high[_CHUNK:] if key == last else HIGHEST)
            yield from walk(txn, node_of(key), *inner, reverse)
        elif low <= key[_NODE:] < high:
            yield value
        found = cursor.prev() if reverse else cursor.next()

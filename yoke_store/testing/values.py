"""Values that engines like to change."""

from typing import Any

from hypothesis import strategies as st

AWKWARD: dict[str, Any] = {
    "z": "keys stay in this order",
    "a": [None, True, 1, 1.0, -0.0, 0.1, 5e-324, 1e308, 2**53 + 1, -(10**300)],
    "nul\0": "before\0after",
    "": ["", " padded ", "e\u0301\xe9", "\U0001f600\uffff\u2028", "\\u0000", "'\"\\%s $1 ?", "\r\n"],
    "empty": [{}, [], {"none": None}],
}

TEXT = st.text(st.characters(codec="utf-8") | st.sampled_from("\0\\\"'"))
KEYS = st.text(st.characters(codec="utf-8", min_codepoint=1), min_size=1, max_size=63)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=10,
)


def nested(depth: int) -> dict[str, Any]:
    return {"in": nested(depth - 1)} if depth > 1 else {}

from types import SimpleNamespace

import pytest

from yoke_store import DEFAULT_GROUP_ID, DEFAULT_PRIORITY, resolve_queue_dispatch

CURRENT = {"priority": 7, "group_id": "now"}


@pytest.mark.parametrize("current", [CURRENT, SimpleNamespace(**CURRENT)])
@pytest.mark.parametrize(
    ("hints", "expected"),
    [
        ({}, (7, "now")),
        ({"priority": "inherit", "group_id": "inherit"}, (7, "now")),
        ({"priority": "inherit", "group_id": "mine"}, (7, "mine")),
        ({"priority": 0, "group_id": "default"}, (0, "default")),
        ({"priority": -10}, (-10, "now")),
    ],
)
def test_a_hint_is_given_or_else_inherited(current, hints, expected):
    assert resolve_queue_dispatch(current, hints) == resolve_queue_dispatch(current, **hints) == expected


def test_with_nothing_to_inherit_the_defaults_apply():
    dispatch = resolve_queue_dispatch(None, {"priority": "inherit"})
    assert (dispatch.priority, dispatch.group_id) == (DEFAULT_PRIORITY, DEFAULT_GROUP_ID) == (0, "default")


def test_a_keyword_overrides_the_mapping():
    assert resolve_queue_dispatch(CURRENT, {"priority": 1, "group_id": "g"}, priority=2) == (2, "g")


@pytest.mark.parametrize(
    "hints", [{"priority": True}, {"priority": 1.5}, {"priority": 2**31}, {"group_id": ""}, {"groupId": "g"}]
)
def test_a_bad_hint_is_refused_by_name(hints):
    with pytest.raises(ValueError, match=next(iter(hints))):
        resolve_queue_dispatch(CURRENT, hints)

"""Declarative filters on events."""

from collections.abc import Mapping
from typing import Any

from pydantic import field_validator

from yoke_store.models.base import Model
from yoke_store.models.values import JsonObject, Key, check_key

ENVELOPE_PATHS = ("id", "type", "correlation", "priority", "groupId", "source.kind", "source.instanceId")


class Filter(Model):
    """Picks events by type and by exact values.

    Attributes:
        type: A type's name, or the start of one followed by `*`.
        where: Values by dotted path into the event's JSON, such as `payload.conversationId`. All must be
            equal as JSON, so `true` never equals `1`. A path that is absent equals None.
        include_own: Also deliver the `conversation.*` events that the subscribing instance caused.
    """

    type: Key
    where: JsonObject = {}  # noqa: RUF012 - pydantic copies it
    include_own: bool = False

    def __init__(self, type: str = "*", where: Mapping[str, Any] | None = None, **options: Any) -> None:
        super().__init__(**(options | {"type": type, "where": dict(where or {})}))

    @field_validator("type")
    @classmethod
    def _star_comes_last(cls, pattern: str) -> str:
        if "*" in pattern[:-1]:
            raise ValueError(f"`*` may stand only at the end of a type, not as in {pattern!r}")
        return pattern

    @field_validator("where")
    @classmethod
    def _paths_exist(cls, where: dict[str, Any]) -> dict[str, Any]:
        for path in where:
            steps = check_key(path, "a path").split(".")
            if "" in steps or (steps[0] != "payload" and path not in ENVELOPE_PATHS):
                raise ValueError(
                    f"no event has the path {path!r}; start with `payload`, or use {', '.join(ENVELOPE_PATHS)}"
                )
        return where

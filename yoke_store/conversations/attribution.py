"""Notes whose words are in an agent's private messages, so that erasing that person finds them."""

from collections.abc import Sequence

from yoke_store.models.content import ToolResponsePart
from yoke_store.models.messages import MessageDraft

USER_KEY = "yoke.user"
"""Metadata key on a private message that holds some of a user's item: that user's participant id."""


def attributed(drafts: Sequence[MessageDraft], user_id: str | None) -> Sequence[MessageDraft]:
    """Return the drafts, with the user named on each private one that came from them."""
    if user_id is None:
        return drafts
    return [
        draft.model_copy(update={"metadata": {**(draft.metadata or {}), USER_KEY: user_id}})
        if draft.private and _is_from_user(draft)
        else draft
        for draft in drafts
    ]


def _is_from_user(draft: MessageDraft) -> bool:
    match draft.metadata:
        case {"yoke.source": {"role": "user"}}:  # Some providers send tool results in a user's item.
            return not all(isinstance(part, ToolResponsePart) for part in draft.content)
    return draft.role == "user"

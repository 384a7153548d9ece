"""Provider items that are stored as several messages, because they mix spoken and private content."""

from collections.abc import Iterable
from typing import TypeVar

from yoke_store.models.messages import Message, MessageDraft

PIECE_KEY = "yoke.piece"
"""Metadata key on each piece of a split item: `[item number in its batch, piece number in the item]`."""

Piece = TypeVar("Piece", bound=Message | MessageDraft)


def piece_of(message: Message | MessageDraft) -> tuple[int, int] | None:
    match message.metadata and message.metadata.get(PIECE_KEY):
        case [int(item), int(piece)]:
            return item, piece
    return None


def continues(mark: tuple[int, int] | None, previous: tuple[int, int] | None) -> bool:
    """Say whether a piece belongs to the same item as the piece before it."""
    return mark is not None and previous is not None and mark[0] == previous[0] and mark[1] > previous[1]


def group_items(messages: Iterable[Piece]) -> list[list[Piece]]:
    """Group messages, oldest first, into provider items. A message that was never split is its own item."""
    items: list[list[Piece]] = []
    previous = None
    for message in messages:
        mark = piece_of(message)
        if continues(mark, previous):
            items[-1].append(message)
        else:
            items.append([message])
        previous = mark
    return items

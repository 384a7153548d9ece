"""The steps of `dump` that are the same in every format."""

from collections.abc import Iterable, Iterator, Mapping

from yoke_store.formats.common.pairing import pair_tools
from yoke_store.formats.common.pieces import AnyMessage, Item, group_pieces, join, prefixed, source_of
from yoke_store.formats.common.privacy import is_spoken, restore_spans
from yoke_store.formats.common.target import Target
from yoke_store.models.content import (
    MessageContent,
    ReactionPart,
)
from yoke_store.models.messages import Message, MessageRole


def _join_items(
    messages: Iterable[AnyMessage], speaker: str | None = None, names: Mapping[str, str] | None = None
) -> Iterator[Item]:
    """Join messages, oldest first, into items; with a `speaker`, as that persona hears them.

    Raises:
        ValueError: `names` is given without `speaker`.
    """
    if names is not None and speaker is None:
        raise ValueError("names needs a speaker: pass the id of the persona who is the assistant")
    for pieces in group_pieces(messages):
        retold = None
        if speaker is not None:
            pieces, retold = _as_heard(pieces, speaker, names or {})
        if pieces and (item := join(pieces)):
            yield item
        if retold:
            yield retold


def _as_heard(pieces: list[AnyMessage], speaker: str, names: Mapping[str, str]) -> tuple[list[AnyMessage], Item | None]:
    """Return the pieces that stay as they are, and the speech that changes role or gains a name."""
    kept: list[AnyMessage] = []
    retold = None
    for piece in pieces:
        if not isinstance(piece, Message):
            kept.append(piece)
        elif piece.private:
            if piece.persona_id in (None, speaker):
                kept.append(piece)
        elif piece.persona_id == speaker:
            if piece.role == "user":
                retold = _retell(piece, "assistant", None)
            else:
                kept.append(piece)
        elif piece.persona_id is not None:
            retold = _retell(piece, "user", names.get(piece.persona_id, piece.persona_id))
        elif piece.role == "system":
            kept.append(piece)
        else:
            retold = _retell(piece, "user", None)
    return kept, retold


def _retell(message: Message, role: MessageRole, name: str | None) -> Item | None:
    parts = [part for part in message.content if is_spoken(part) or isinstance(part, ReactionPart)]
    if not parts:
        return None
    if message.type == "edit":
        parts = prefixed(parts, "(edited) ")
    if name is not None:
        parts = prefixed(parts, f"{name}: ")
    return Item(role, parts, source_of(message).get("format"), converted=True)


def items_for(
    target: Target, messages: Iterable[AnyMessage], speaker: str | None, names: Mapping[str, str] | None
) -> list[Item]:
    """Return the items to write for `target`, in order.

    What the target read itself comes back untouched. Other items lose what it would refuse, and their tool
    calls are paired. With a `speaker` all calls are, since others talk while a tool runs.
    """
    items: list[Item] = []
    needs_pairing = speaker is not None
    for item in _join_items(messages, speaker, names):
        if item.is_native(target.name):
            if item.role == "assistant":
                item.parts = restore_spans(item.parts, target.name)
        else:
            item.parts = [part for part in item.parts if _travels(part, item, target)]
            if not item.parts:
                continue
            needs_pairing = needs_pairing or item.role == "tool" or any(map(_is_tool_traffic, item.parts))
        items.append(item)
    return pair_tools(items, target) if needs_pairing else items


def _travels(part: MessageContent, item: Item, target: Target) -> bool:
    """Reasoning and opaque blocks mean something to their own provider only."""
    if part.type == "reasoning" or part.type == "opaque":
        return item.source is None and part.provider == target.name
    return True


def _is_tool_traffic(part: MessageContent) -> bool:
    return part.type in ("tool_call", "tool_response")

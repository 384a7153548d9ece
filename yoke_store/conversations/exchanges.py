"""Arranges a history into the blocks that a model provider accepts only whole."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from yoke_store.models.content import MessageContent, ReasoningPart, ToolCallPart, ToolResponsePart
from yoke_store.models.items import group_items
from yoke_store.models.messages import Message

Item = list[Message]


@dataclass(eq=False)
class Block:
    """One provider item; or items that call tools side by side, followed by their results."""

    leading: list[Item]
    results: list[Item] = field(default_factory=list)
    lacks_a_call: bool = False
    """Whether an item in it lost a result, whose call may lie before the start of the history."""

    @property
    def items(self) -> list[Item]:
        # An item that also speaks goes last, since nothing may come between a call and its result.
        return self.leading + sorted(self.results, key=lambda item: any(each.role != "tool" for each in item))

    @property
    def is_bare_reasoning(self) -> bool:
        """Whether this is a provider's reasoning, without which it refuses the item that follows."""
        return all(map(_is_bare_reasoning, self.items))


def arrange(messages: Sequence[Message]) -> list[Block]:
    """Put each result right after its call. Leave out tombstones, and calls and results that have no partner."""
    items = group_items(message for message in messages if not message.redacted)
    callers, paired = _pair(items)
    kept = [_without_unpaired(item, paired) for item in items]
    _drop_stranded_reasoning(items, kept, {one.id for one, following in pairwise(messages) if following.redacted})
    blocks: list[Block] = []
    block_of: dict[int, Block] = {}
    answered = {caller for some in callers.values() for caller in some}
    for number, item in enumerate(kept):
        if not item:
            continue
        if number in callers:
            block, *others = dict.fromkeys(block_of[caller] for caller in sorted(callers[number]))
            for other in others:  # One item answers calls that stood apart, which must now stand together.
                block.leading += other.leading
                block.results += other.results
                blocks.remove(other)
                block_of = {key: block if value is other else value for key, value in block_of.items()}
            block.results.append(item)
        elif number in answered and number - 1 in block_of and _may_join(block_of[number - 1], item):
            block = block_of[number - 1]
            block.leading.append(item)
        else:
            blocks.append(block := Block([item]))
        if number in answered:
            block_of[number] = block
        if any(isinstance(part, ToolResponsePart) and id(part) not in paired for part in _parts(items[number])):
            block.lacks_a_call = True
    return blocks


def _parts(item: Item) -> Iterator[MessageContent]:
    return (part for message in item for part in message.content)


def _is_bare_reasoning(item: Item) -> bool:
    return all(isinstance(part, ReasoningPart) and part.provider for part in _parts(item))


def _may_join(block: Block, calls: Item) -> bool:
    """Say whether these calls are parallel to the block's. A chat message's calls never span two messages."""
    for item in (block.leading[-1], calls):
        match item[0].metadata:
            case {"yoke.source": {"format": "openai_chat" | "anthropic"}}:
                return False
    return not block.results


def _drop_stranded_reasoning(items: Sequence[Item], kept: list[Item], before_tombstones: set[str]) -> None:
    """Empty the reasoning whose sequel was left out: providers refuse reasoning that leads to nothing."""
    sequel_lost = assistant_follows = False
    for number in reversed(range(len(items))):
        item = kept[number]
        if not item:
            sequel_lost = True
        elif not _is_bare_reasoning(item):
            sequel_lost, assistant_follows = False, item[0].role == "assistant"
        elif not assistant_follows and (sequel_lost or item != items[number] or item[-1].id in before_tombstones):
            kept[number], sequel_lost = [], True


def _pair(items: Sequence[Item]) -> tuple[dict[int, set[int]], set[int]]:
    """Return the items that each item answers, and the identity of every part that has a partner.

    Ids repeat in real chats, so a result answers the nearest unanswered call before it with its id.
    """
    unanswered: dict[str | None, list[tuple[int, ToolCallPart]]] = {}
    callers: dict[int, set[int]] = {}
    paired: set[int] = set()
    for number, item in enumerate(items):
        parts = list(_parts(item))
        for part in reversed(parts):  # Reversed, so that of equal ids in one item the first is answered first.
            if isinstance(part, ToolCallPart):
                unanswered.setdefault(part.tool_call_id, []).append((number, part))
        for part in parts:
            if isinstance(part, ToolResponsePart) and (calls := unanswered.get(part.tool_call_id)):
                caller, call = calls.pop()
                paired |= {id(call), id(part)}
                if caller != number:
                    callers.setdefault(number, set()).add(caller)
    return callers, paired


def _without_unpaired(item: Item, paired: set[int]) -> Item:
    kept = []
    for message in item:
        content = [
            part
            for part in message.content
            if id(part) in paired or not isinstance(part, ToolCallPart | ToolResponsePart)
        ]
        if len(content) == len(message.content):
            kept.append(message)
        elif content:
            kept.append(message.model_copy(update={"content": content}))
    return kept

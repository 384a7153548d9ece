"""Arranges a history into the blocks that a model provider accepts only whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from yoke_store.models.content import ReasoningPart, ToolCallPart, ToolResponsePart
from yoke_store.models.items import group_items
from yoke_store.models.messages import Message

Item = list[Message]


@dataclass(eq=False)
class Block:
    """One provider item; or items that call tools side by side, followed by their results."""

    leading: list[Item]
    results: list[Item] = field(default_factory=list)

    @property
    def items(self) -> list[Item]:
        return self.leading + self.results

    @property
    def is_bare_reasoning(self) -> bool:
        """Whether this is a provider's reasoning, without which it refuses the item that follows."""
        parts = [part for item in self.items for message in item for part in message.content]
        return all(isinstance(part, ReasoningPart) and part.provider for part in parts)


def arrange(messages: Sequence[Message]) -> list[Block]:
    """Put each result right after its call, and leave out calls and results that have no partner."""
    items = group_items(messages)
    callers, paired = _pair(items)
    blocks: list[Block] = []
    block_of: dict[int, Block] = {}
    answered = {caller for some in callers.values() for caller in some}
    for number, whole in enumerate(items):
        item = _without_unpaired(whole, paired)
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
        elif number in answered and number - 1 in block_of and not block_of[number - 1].results:
            block = block_of[number - 1]
            block.leading.append(item)
        else:
            blocks.append(block := Block([item]))
        if number in answered:
            block_of[number] = block
    return blocks


def _pair(items: Sequence[Item]) -> tuple[dict[int, set[int]], set[int]]:
    """Return the items that each item answers, and the identity of every part that has a partner.

    Ids repeat in real chats, so a result answers the nearest unanswered call before it with its id.
    """
    unanswered: dict[str | None, list[tuple[int, ToolCallPart]]] = {}
    callers: dict[int, set[int]] = {}
    paired: set[int] = set()
    for number, item in enumerate(items):
        parts = [part for message in item for part in message.content]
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

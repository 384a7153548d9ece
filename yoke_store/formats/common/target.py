"""Writing content for one provider: as it was read, or else in a form that the provider accepts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from yoke_store.formats.common import media
from yoke_store.formats.common.blocks import has_blocks, read_block, restore_block
from yoke_store.formats.common.parts import Block, build, changed, clone, extra
from yoke_store.formats.common.pieces import Item
from yoke_store.formats.common.shapes import MalformedError, to_json
from yoke_store.models.content import (
    MediaPart,
    MessageContent,
    OpaquePart,
    ReactionPart,
    TextPart,
    ToolResponsePart,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """What one provider accepts.

    Attributes:
        name: The format's name.
        text_type: The `type` of a text block in input.
        write_media: Returns the block for a user's media, or None if the provider cannot take it.
        file_sources: The formats whose file ids this provider can resolve.
        max_id_length: The longest id of a tool call.
        media_in_results: Whether a tool result may hold media.
        calls_are_items: Whether each tool call is an item of its own, rather than part of a message.
    """

    name: str
    text_type: str
    write_media: Callable[[MediaPart], Block | None]
    file_sources: frozenset[str]
    max_id_length: int
    media_in_results: bool = True
    calls_are_items: bool = False

    def content(self, item: Item, parts: list[MessageContent]) -> str | list[Block]:
        """Return the `content` that holds some of an item's parts. It is empty if none can be written."""
        native = item.is_native(self.name)
        if len(parts) == 1 and isinstance(parts[0], TextPart):
            rest = extra(parts[0], self.name) if native else None
            if rest == {} or (rest is None and parts[0].text.strip()):
                return parts[0].text
        return [block for part in parts if (block := self.block(item, part)) is not None]

    def block(self, item: Item, part: MessageContent) -> Block | None:
        """Return the block for one of an item's parts, or None if it is to be left out."""
        if item.is_native(self.name) or isinstance(part, OpaquePart):
            restored = restore_block(part, self.name)
            if restored is not None:
                return restored
        return self._convert(part, item.source, media_allowed=item.role == "user")

    def output(self, result: ToolResponsePart, source: str | None) -> str | list[Block]:
        """Return a tool's output, which another format read or nobody did, as text or as blocks."""
        output = result.output
        if output is None or isinstance(output, str):
            return output or ""
        parts = _read_output(output, source)
        if parts is None:
            return to_json(output)
        blocks = [block for part in parts if (block := self._convert(part, source, self.media_in_results))]
        return self.flattened(blocks)

    def flattened(self, blocks: list[Block]) -> str | list[Block]:
        """Join blocks into one string, if they are all text."""
        if all(block.get("type") == self.text_type for block in blocks):
            return "\n".join([block["text"] for block in blocks])
        return blocks

    def _convert(self, part: MessageContent, source: str | None, media_allowed: bool) -> Block | None:
        if isinstance(part, TextPart):
            text = part.text
        elif isinstance(part, MediaPart):
            found = media.normalised(part)
            resolvable = source is None or source in self.file_sources
            usable = found if resolvable else changed(found, file_id=None)
            if media_allowed and (block := self.write_media(usable)):
                return block
            text = media.placeholder(part.type, found)
        elif isinstance(part, ReactionPart):
            text = f"[reaction: {part.emoji}]"
        else:
            return None
        return {"type": self.text_type, "text": text} if text.strip() else None


def _read_output(output: Any, source: str | None) -> list[MessageContent] | None:
    """Return the parts in a tool's output, or None if it is data rather than a list of content blocks."""
    if source is None or not has_blocks(source) or not isinstance(output, list):
        return None
    try:
        parts = [read_block(clone(block), source) for block in output]
    except MalformedError:
        return None
    return [
        build(TextPart, text=f"[{block['type']}]") if isinstance(part, OpaquePart) else part
        for block, part in zip(output, parts, strict=True)
    ]

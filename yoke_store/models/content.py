"""The parts that a message's content is made of."""

from typing import Annotated, Literal

from pydantic import Field

from yoke_store.models.base import Model
from yoke_store.models.values import Json, JsonObject, Key, Text


class Part(Model):
    """The base of every content part.

    Attributes:
        extras: Whatever else a provider put on the part, kept so that it can be given back.
    """

    extras: JsonObject | None = None


class TextPart(Part):
    """Plain text."""

    type: Literal["text"] = "text"
    text: Text


class MediaPart(Part):
    """Media given by `url`, inline as base64 `data`, or by a provider's `file_id`."""

    url: Text | None = None
    data: Text | None = None
    file_id: Text | None = None
    media_type: Text | None = None
    filename: Text | None = None


class ImagePart(MediaPart):
    """An image."""

    type: Literal["image"] = "image"


class AudioPart(MediaPart):
    """A sound recording."""

    type: Literal["audio"] = "audio"


class VideoPart(MediaPart):
    """A video."""

    type: Literal["video"] = "video"


class FilePart(MediaPart):
    """A document or any other file."""

    type: Literal["file"] = "file"


class ReactionPart(Part):
    """An emoji, or a platform's name for one."""

    type: Literal["reaction"] = "reaction"
    emoji: Key


class ToolCallPart(Part):
    """A call to a tool. `arguments` is kept verbatim, JSON or not, and ids may repeat within a chat."""

    type: Literal["tool_call"] = "tool_call"
    tool_call_id: Text | None = None
    name: Text
    arguments: Text | None = None


class ToolResponsePart(Part):
    """What a tool returned to the nearest unanswered call before it that has the same id."""

    type: Literal["tool_response"] = "tool_response"
    tool_call_id: Text | None = None
    name: Text | None = None
    output: Json = None
    is_error: bool | None = None


class ReasoningPart(Part):
    """A model's reasoning. `signature` holds the provider's signature or encrypted form, byte for byte."""

    type: Literal["reasoning"] = "reasoning"
    text: Text | None = None
    signature: Text | None = None
    provider: Key | None = None


class OpaquePart(Part):
    """A provider's block that has no typed part, kept whole."""

    type: Literal["opaque"] = "opaque"
    provider: Key
    block: Json = None


class RedactedPart(Part):
    """The tombstone that stands where content was erased."""

    type: Literal["redacted"] = "redacted"


MessageContent = Annotated[
    TextPart
    | ImagePart
    | AudioPart
    | VideoPart
    | FilePart
    | ReactionPart
    | ToolCallPart
    | ToolResponsePart
    | ReasoningPart
    | OpaquePart
    | RedactedPart,
    Field(discriminator="type"),
]

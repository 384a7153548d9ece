"""What a chat-visible message may hold. Whatever is not named here is private."""

import re

from yoke_store.formats.common.parts import Block, build, changed, extra
from yoke_store.models.content import MediaPart, MessageContent, ReasoningPart, TextPart

HARMLESS_KEYS = frozenset(
    {"role", "type", "id", "name", "status", "phase", "prefix", "detail", "format", "ttl", "execution"}
)
"""Keys that stay visible while they hold a single value rather than a list or an object."""

WRAPPER_KEYS = frozenset({"image_url", "video_url", "input_audio", "file", "source", "cache_control"})
"""Keys whose objects are sorted key by key, by the same rules."""

SPAN_KEY = "yoke.span"
"""Extra on reasoning that was cut from a text: the tags before and after it."""

_SPAN_START = re.compile(r"\s*<(think|thinking)>")
_SPACE = re.compile(r"\s*")


def is_spoken(part: MessageContent) -> bool:
    """Whether a part is said aloud, when a user or an assistant sends it."""
    return bool(part.text) if isinstance(part, TextPart) else isinstance(part, MediaPart)


def sort_keys(keys: Block) -> tuple[Block, Block]:
    """Return the keys that everyone may see, and the private ones."""
    shown: Block = {}
    hidden: Block = {}
    for key, value in keys.items():
        if value in (None, "", [], {}) or (key in HARMLESS_KEYS and not isinstance(value, dict | list)):
            shown[key] = value
        elif key in WRAPPER_KEYS and isinstance(value, dict):
            shown[key], inner = sort_keys(value)
            if inner:
                hidden[key] = inner
        else:
            hidden[key] = value
            if key == "annotations":
                # OpenAI requires the key on output text, also from a reader who may not see what it held.
                shown[key] = []
    return shown, hidden


def merge_keys(shown: Block, hidden: Block) -> Block:
    """Undo `sort_keys`."""
    merged = dict(shown)
    for key, value in hidden.items():
        wrapper = shown.get(key)
        merged[key] = merge_keys(wrapper, value) if isinstance(wrapper, dict) else value
    return merged


def starts_with_span(text: str) -> bool:
    """Whether a text opens with `<think>` or `<thinking>`."""
    return _SPAN_START.match(text) is not None


def cut_span(part: TextPart, format_name: str) -> list[MessageContent]:
    """Turn the `<think>` spans that open a text into reasoning. A span that never closes takes all of it."""
    text = part.text
    opening = _SPAN_START.match(text)
    if opening is None:
        return [part]
    start = opening.end()
    end = speech = len(text)
    while opening:
        closing = f"</{opening[1]}>"
        end = text.find(closing, opening.end())
        if end < 0:
            end = speech = len(text)
            break
        space = _SPACE.match(text, end + len(closing))
        speech = space.end() if space else len(text)
        opening = _SPAN_START.match(text, speech)
    tags = {SPAN_KEY: [text[:start], text[end:speech]]}
    reasoning = build(ReasoningPart, text=text[start:end], provider=format_name, extras=tags)
    if speech == len(text):
        return [changed(reasoning, extras=(part.extras or {}) | tags)]
    return [reasoning, changed(part, text=text[speech:])]


def restore_spans(parts: list[MessageContent], format_name: str) -> list[MessageContent]:
    """Undo `cut_span`."""
    restored: list[MessageContent] = []
    span = ""
    for part in parts:
        if isinstance(part, ReasoningPart) and (tags := extra(part, SPAN_KEY)):
            span = f"{tags[0]}{part.text}{tags[1]}"
            if extra(part, format_name) is None:
                continue
            part = build(TextPart, text=span, extras=part.extras)
        elif span and isinstance(part, TextPart):
            part = changed(part, text=span + part.text)
        span = ""
        restored.append(part)
    return restored

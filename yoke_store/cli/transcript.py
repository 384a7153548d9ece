"""Messages and events, as a person reads them."""

from pydantic_core import to_json
from rich.console import Console
from rich.text import Text

from yoke_store.cli.output import moment, safe, shorten
from yoke_store.models import clock, content
from yoke_store.models.events import StreamEvent
from yoke_store.models.messages import Message
from yoke_store.models.views import TimelineEntry

_DETAIL = 500
_INDENT = "    "


def print_message(console: Console, message: Message, author: str | None, *remarks: str) -> None:
    """Print a heading and the content. That is indented, so it cannot pass for another message's heading."""
    labels = [*(["private"] if message.private else []), *([] if message.type == "message" else [message.type])]
    labels += [f"branch {message.branch_id}"] if message.branch_id else []
    text = Text.assemble((moment(message.received_at), "dim"), " ", (safe(author or message.role), "bold cyan"))
    if labels or remarks:
        text.append(safe(f" ({', '.join([*labels, *remarks])})"), "yellow")
    for part in message.content:
        for line in _describe(part).replace("\r\n", "\n").split("\n"):
            body = Text(safe(line.expandtabs(4)), "" if isinstance(part, content.TextPart) else "dim")
            for row in body.wrap(console, console.width - len(_INDENT)) if console.is_terminal else [body]:
                text.append(f"\n{_INDENT}").append(row)
    console.print(text, soft_wrap=True)


def print_entry(console: Console, entry: TimelineEntry) -> None:
    remarks = [label for label, applies in (("edited", entry.edited), ("a reply", entry.reply_to)) if applies]
    if entry.reply_count:
        remarks.append(f"{entry.reply_count} {'reply' if entry.reply_count == 1 else 'replies'}")
    remarks += [f"{emoji} x{count}" for emoji, count in entry.reactions.items()]
    print_message(console, entry.message, entry.author_name or entry.author_id, *remarks)


def _describe(part: content.MessageContent) -> str:
    match part:
        case content.TextPart():
            return part.text
        case content.ToolCallPart():
            detail = f"{part.name}({part.arguments or ''})"
        case content.ToolResponsePart():
            detail = part.output if isinstance(part.output, str) else to_json(part.output).decode()
            detail = f"error: {detail}" if part.is_error else detail
        case content.ReasoningPart():
            detail = part.text or ""
        case content.ReactionPart():
            detail = part.emoji
        case content.OpaquePart():
            detail = to_json(part.block).decode()
        case content.MediaPart():
            detail = part.filename or part.url or part.file_id or part.media_type or ""
        case _:
            detail = ""
    return f"[{part.type.replace('_', ' ')}] {shorten(detail, _DETAIL)}".rstrip()


def print_event(console: Console, event: StreamEvent) -> None:
    source = f" from {event.source.kind} {event.source.instance_id}" if event.source else ""
    text = Text.assemble(
        (f"{event.seq} {moment(clock.from_micros(event.at * 1000))} ", "dim"),
        (safe(event.type), "bold cyan"),
        (safe(source), "yellow"),
        f" {safe(shorten(to_json(event.payload, exclude_none=True).decode(), _DETAIL))}",
    )
    console.print(text, soft_wrap=True)

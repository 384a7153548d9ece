"""What a chat should hold after any operations, worked out the slow and obvious way."""

import math
from dataclasses import dataclass, field


@dataclass
class Said:
    id: str
    author: str
    second: int | None
    private: bool
    external_id: str | None
    edits: str | None = None
    readers: set[str] = field(default_factory=set)


@dataclass
class Model:
    messages: list[Said] = field(default_factory=list)
    chats: dict[str, str | None] = field(default_factory=dict)
    payloads: list[int] = field(default_factory=list)

    def in_order(self) -> list[Said]:
        return sorted(self.messages, key=lambda said: math.inf if said.second is None else said.second)

    def visible(self) -> list[Said]:
        return [said for said in self.in_order() if not said.private]

    def view(self, reader: str) -> list[str]:
        return [said.id for said in self.in_order() if not said.private or said.author == reader]

    def unread(self, reader: str) -> int:
        return sum(said.author != reader and not said.edits and reader not in said.readers for said in self.visible())

    def mark_read(self, reader: str, through: Said) -> None:
        visible = self.visible()
        for said in visible[: visible.index(through) + 1]:
            said.readers.add(reader)

    def is_related(self, message: Said) -> bool:
        return bool(message.edits) or any(said.edits == message.id for said in self.messages)

    def erase(self, message: Said) -> None:
        self.messages = [said for said in self.messages if message.id not in (said.id, said.edits)]

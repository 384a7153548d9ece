"""Time `load` and `dump` of each provider format: `python benchmarks/formats.py`."""

import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

from yoke_store.formats import anthropic, openai_chat, openai_responses

FORMATS = {"openai_chat": openai_chat, "openai_responses": openai_responses, "anthropic": anthropic}
TEXT = "Is there a seat on the morning flight? " * 10


def exchanges(count: int, result: str = TEXT) -> list[dict[str, Any]]:
    """Return `count` times a question, a tool call with a remark, its result and an answer."""
    call = {"id": "call", "type": "function", "function": {"name": "seats", "arguments": '{"day": 3}'}}
    return [
        {"role": "user", "content": TEXT},
        {"role": "assistant", "content": "Let me look.", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "call", "content": result},
        {"role": "assistant", "content": TEXT},
    ] * count


INPUTS = {
    "one plain message": [{"role": "user", "content": TEXT}],
    "12 exchanges": exchanges(12),
    "2,500 exchanges": exchanges(2_500),
    "a 3 MB result": exchanges(1, "x" * 3_000_000),
}


def microseconds(work: Callable[[], object]) -> float:
    runs = max(1, int(0.05 / timeit.timeit(work, number=1)))
    return min(timeit.repeat(work, number=runs, repeat=3)) / runs * 1e6


def main() -> None:
    print("Microseconds per item. Convert is a dump to another format.\n")
    print("| Format | Input | Items | Load | Dump | Convert |\n|---|---|--:|--:|--:|--:|")
    for name, module in FORMATS.items():
        other = anthropic if module is openai_chat else openai_chat
        for label, chat in INPUTS.items():
            items = module.dump(openai_chat.load(chat))
            drafts = module.load(items)
            jobs = partial(module.load, items), partial(module.dump, drafts), partial(other.dump, drafts)
            times = " | ".join(f"{microseconds(job) / len(items):.1f}" for job in jobs)
            print(f"| {name} | {label} | {len(items):,} | {times} |")


if __name__ == "__main__":
    main()

"""Providers' message formats, as plain dicts. Each module has `load` and `dump`."""

from yoke_store.formats import anthropic, openai_chat, openai_responses

__all__ = ["anthropic", "openai_chat", "openai_responses"]

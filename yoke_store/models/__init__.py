"""Frozen pydantic models of everything that is stored or handed out."""

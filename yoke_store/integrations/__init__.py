"""Adapters for agent frameworks. Each needs its extra, and is imported only when you name it."""

"""The event stream, and the posts that write to it."""

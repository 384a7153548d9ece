"""The event stream as applications use it: typed payloads, queue hints, appending and following."""

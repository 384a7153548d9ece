"""Instances, subscriptions, queues and dead letters."""

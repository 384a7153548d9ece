"""Moves whole stores between backends and files, and brings in providers' histories."""

from yoke_store.transfer.histories import HISTORY_FORMATS, HistorySummary, import_histories
from yoke_store.transfer.operations import copy, export_file, import_file
from yoke_store.transfer.pieces import Summary

__all__ = [
    "HISTORY_FORMATS",
    "HistorySummary",
    "Summary",
    "copy",
    "export_file",
    "import_file",
    "import_histories",
]

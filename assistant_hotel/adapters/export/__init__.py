"""Reads the metrics export, as the pipeline writes it or as a spreadsheet saves it."""

from assistant_hotel.adapters.export.numbers import Mark
from assistant_hotel.adapters.export.reader import Export, Note, Row, read_export

__all__ = ["Export", "Mark", "Note", "Row", "read_export"]

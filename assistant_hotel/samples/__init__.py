"""Invented hotels, for the demo, the tests and the benchmarks."""

from assistant_hotel.samples.generator import SAMPLE_COUNT, invent_hotels, write_export

__all__ = ["SAMPLE_COUNT", "invent_hotels", "write_export"]

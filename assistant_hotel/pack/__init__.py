"""The pack: thresholds, the dictionary and every word that users read."""

from assistant_hotel.pack.loader import Pack
from assistant_hotel.pack.texts import Texts

__all__ = ["Pack", "Texts"]

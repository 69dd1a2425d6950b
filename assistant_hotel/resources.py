"""The folders that ship with the code."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; an editable install finds them in the repository.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

BUNDLED_PACK = _ROOT / "data"
MIGRATIONS = _ROOT / "migrations"
SAMPLE_HOTELS = BUNDLED_PACK / "samples" / "hotels.csv"

"""Which of a folder's files a pack reads, and which were meant to be read but never would be."""

from collections.abc import Iterator
from pathlib import Path

from assistant_hotel.pack.problems import Problem, instead
from assistant_hotel.resources import BUNDLED_PACK


def _names(folder: Path) -> list[str]:
    paths = (path for pattern in ("*", "*/*", "*/*/*") for path in folder.glob(pattern))
    inside = (path.relative_to(folder) for path in paths if path.is_file())
    return sorted(path.as_posix() for path in inside if not any(part[0] == "." for part in path.parts))


def pack_files(folder: Path) -> list[str]:
    return [name for name in _names(folder) if name.endswith(".yaml") and (BUNDLED_PACK / name).is_file()]


def stray_files(folder: Path) -> Iterator[Problem]:
    """Notes and example exports may lie in a pack. Anything that looks like one of its files may not."""
    known = pack_files(BUNDLED_PACK)
    for name in _names(folder):
        path = Path(name.lower())
        twins = [one for one in known if Path(one).stem == path.name.partition(".")[0]]
        like_a_file = path.suffix in (".yaml", ".yml") or (twins and path.suffix not in (".md", ".csv"))
        if like_a_file and name not in known:
            beside = [one for one in twins if Path(one).parent.name == path.parent.name[:2]]
            fix = f"Did you mean {' or '.join(beside or twins)}?" if twins else instead(name, known)
            yield Problem(name, (), f"no pack has this file, so it would not be read. {fix}")
    if not pack_files(folder):
        yield Problem("pack.yaml", (), f"{folder} holds no pack file. Check the path.", warning=True)

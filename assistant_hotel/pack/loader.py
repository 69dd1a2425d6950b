"""Reads a pack's YAML files, laying a custom pack over the bundled one key by key."""

from datetime import date
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from assistant_hotel.domain.errors import SetupError
from assistant_hotel.domain.metrics import Language
from assistant_hotel.domain.thresholds import Routine, Thresholds
from assistant_hotel.pack.texts import Texts, Tree
from assistant_hotel.resources import BUNDLED_PACK

T = TypeVar("T")


class Period(BaseModel):
    first: date
    last: date


class Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    cancellation_period: Period


class Pack:
    """Each file is read when it is first needed, and once."""

    def __init__(self, folder: Path | None = None) -> None:
        if folder and not folder.is_dir():
            raise SetupError(f"ASSISTANT_HOTEL_DATA_DIR names {folder}, which is not a folder.")
        self._folders = [BUNDLED_PACK, folder] if folder else [BUNDLED_PACK]
        self._files: dict[str, object] = {}
        self._texts: dict[Language, Texts] = {}
        self.manifest = self.read("pack.yaml", Manifest)
        self.thresholds = self.read("thresholds.yaml", Thresholds)
        self.routine = self.read("routine.yaml", Routine)

    def read(self, name: str, shape: type[T]) -> T:
        """The file `name`, such as "pt/dictionary.yaml", validated as `shape`."""
        if name not in self._files:
            try:
                self._files[name] = TypeAdapter(shape).validate_python(self._merged(name))
            except ValidationError as error:
                problem = error.errors()[0]
                key = ".".join(map(str, problem["loc"]))
                raise SetupError(f"Pack file {name}, key {key}: {problem['msg']}.") from None
        return cast(T, self._files[name])

    def texts(self, language: Language) -> Texts:
        if language not in self._texts:
            self._texts[language] = Texts(language, lambda file: self.read(f"{language}/{file}.yaml", Tree))
        return self._texts[language]

    def _merged(self, name: str) -> Any:
        merged: Any = {}
        for path in (folder / name for folder in self._folders):
            if path.is_file():
                try:
                    merged = _overlay(merged, yaml.load(path.read_bytes(), yaml.CSafeLoader) or {})
                except yaml.YAMLError as error:
                    raise SetupError(f"Pack file {path} is not valid YAML: {error}") from None
        return merged


def _overlay(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _overlay(base.get(key), value) for key, value in over.items()}
    return over

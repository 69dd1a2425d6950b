"""Settings, read from the environment only."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from assistant_hotel.domain.errors import SetupError

_PREFIX = "ASSISTANT_HOTEL_"


def _default_database() -> str:
    return f"sqlite:///{user_data_path('assistant-hotel') / 'assistant-hotel.sqlite'}"


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, validate_by_name=True)

    database_url: str = Field(default_factory=_default_database, repr=False)
    data_dir: Path | None = None
    admins: Annotated[frozenset[str], NoDecode, BeforeValidator(_split)] = frozenset()
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"

    slack_bot_token: SecretStr | None = Field(default=None, validation_alias="SLACK_BOT_TOKEN")
    slack_app_token: SecretStr | None = Field(default=None, validation_alias="SLACK_APP_TOKEN")
    slack_signing_secret: SecretStr | None = Field(default=None, validation_alias="SLACK_SIGNING_SECRET")
    slack_api_url: str = Field(default="https://slack.com/api/", validation_alias="SLACK_API_URL")


def load_settings() -> Settings:
    """Reads the environment, naming the variable (never its value) when one is wrong."""
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = name if name.isupper() else _PREFIX + name.upper()
        raise SetupError(f"{variable} is not valid: {problem['msg']}.") from None

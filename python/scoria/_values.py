"""Spells Python's values as a scenario does."""

import datetime
import os
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

import numpy as np

from scoria import _engine
from scoria.errors import InputError, NotFoundError

Time = float | str | datetime.timedelta | datetime.datetime | np.timedelta64 | np.datetime64


def _plain(value: object) -> object:
    if isinstance(value, np.datetime64):
        return value.astype("datetime64[us]").item()
    if isinstance(value, np.timedelta64 | datetime.timedelta):
        return float(np.asarray(value, dtype="timedelta64[us]") / np.timedelta64(1, "s"))
    if isinstance(value, os.PathLike):
        return str(Path(value).absolute())
    return np.asarray(value).tolist() if hasattr(value, "__array__") else value


def as_toml(value: object) -> str:
    """Give any value on one line."""
    match _plain(value):
        case bool(flag):
            return str(flag).lower()
        case int() | float() as number:
            return repr(number)
        case str(text):
            return _engine.toml_string(text)
        case datetime.date() as date:
            return date.isoformat()
        case Mapping() as table:
            return "{ " + ", ".join(f"{as_toml(str(key))} = {as_toml(item)}" for key, item in table.items()) + " }"
        case Sequence() as items if not isinstance(items, bytes):
            return "[" + ", ".join(as_toml(item) for item in items) + "]"
    raise InputError(f"a scenario cannot hold {value!r}")


def assignment(key: str, value: object) -> str:
    """Give the text of a `--set`. A string is read as that option reads it, unless it is a label or a file's name."""
    if not isinstance(key, str) or "=" in key:
        raise InputError(f'{key!r} is not a key such as "vent.0.rate"')
    is_text = key.rpartition(".")[2].lower() in {"title", "name", "where", "layer", "file"}
    try:
        return f"{key}={value if isinstance(value, str) and not is_text else as_toml(value)}"
    except InputError as error:
        raise InputError(f"{key}: {error}") from None


def _frozen(value: object) -> object:
    """Make its tables read-only, since an edit of one would be lost."""
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(item) for key, item in value.items()})
    return [_frozen(item) for item in value] if isinstance(value, list) else value


def value_of(key: str, toml: str) -> Any:
    """Read back what the engine has under a key."""
    if not toml:
        raise NotFoundError(f"the scenario does not give {key}")
    return _frozen(tomllib.loads(f"value = {toml}")["value"])


def time_text(time: Time | None) -> str:
    """Give seconds, a duration or a date as the command line takes it, and nothing for None."""
    return "" if time is None else time if isinstance(time, str) else as_toml(time)

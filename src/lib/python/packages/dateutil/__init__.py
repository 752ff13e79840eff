"""The parts of dateutil that DAGs use. Its other modules stand in."""

from importlib import import_module
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    if name not in ("easter", "parser", "relativedelta", "rrule", "tz", "utils", "zoneinfo"):
        raise AttributeError(f"module 'dateutil' has no attribute {name!r}")
    return import_module(f"dateutil.{name}")

from datetime import UTC, timedelta, timezone, tzinfo
from typing import Any

from windtunnel.standins import stand_in_attribute
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError


def tzutc() -> timezone:
    return UTC


tzlocal = tzutc


def tzoffset(name: str | None, offset: float | timedelta) -> timezone:
    delta = offset if isinstance(offset, timedelta) else timedelta(seconds=offset)
    return timezone(delta, name) if name else timezone(delta)


def gettz(name: str | None = None) -> tzinfo | None:
    try:
        return ZoneInfo(name) if name else tzlocal()
    except ZoneInfoNotFoundError:
        return None


def __getattr__(name: str) -> Any:
    return stand_in_attribute(__name__, name)

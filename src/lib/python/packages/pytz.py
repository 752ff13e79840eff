"""The part of pytz that DAGs use. Unlike pytz's, these zones are right as a `tzinfo=` argument."""

from datetime import datetime, timedelta
from datetime import timezone as fixed
from typing import Any

from windtunnel.standins import stand_in_attribute
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones


class UnknownTimeZoneError(KeyError):
    pass


class BaseTzInfo(ZoneInfo):
    @property
    def zone(self) -> str:
        return self.key

    def localize(self, dt: datetime, is_dst: bool | None = False) -> datetime:
        if dt.tzinfo is not None:
            raise ValueError("Not naive datetime (tzinfo is already set)")
        readings = [dt.replace(tzinfo=self, fold=fold) for fold in (0, 1)]
        return next((one for one in readings if bool(one.dst()) == bool(is_dst)), readings[0])

    def normalize(self, dt: datetime) -> datetime:
        return dt.astimezone(utc).astimezone(self)

    def __repr__(self) -> str:
        return "<UTC>" if self is utc else f"<DstTzInfo {self.key!r}>"


utc = UTC = BaseTzInfo("UTC")


def timezone(zone: str) -> BaseTzInfo:
    try:
        return utc if zone.upper() == "UTC" else BaseTzInfo(zone)
    except ZoneInfoNotFoundError:
        raise UnknownTimeZoneError(zone) from None


def FixedOffset(offset: int) -> fixed:
    return fixed(timedelta(minutes=offset))


def __getattr__(name: str) -> Any:
    if name in ("all_timezones", "common_timezones"):
        return sorted(available_timezones())
    return stand_in_attribute(__name__, name)

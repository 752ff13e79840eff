from datetime import datetime, timedelta, tzinfo
from typing import Self, cast

from pendulum.tz.exceptions import AmbiguousTime, InvalidTimezone, NonExistingTime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError


class PendulumTimezone(tzinfo):
    @property
    def name(self) -> str:
        return str(self)

    def convert[D: datetime](self, dt: D, raise_on_unknown_times: bool = False) -> D:
        """Moves an aware time into this zone, or reads a naive one as this zone's wall clock."""
        if dt.tzinfo is not None:
            return dt.astimezone(self)
        before = self.utcoffset(datetime.replace(dt, fold=0)) or timedelta()
        after = self.utcoffset(datetime.replace(dt, fold=1)) or timedelta()
        if raise_on_unknown_times and after > before:
            raise NonExistingTime(f"The datetime {dt} does not exist.")
        if raise_on_unknown_times and after < before:
            raise AmbiguousTime(f"The datetime {dt} is ambiguous.")
        gap = after - before if dt.fold else before - after
        placed = datetime.__add__(dt, gap) if after > before else dt
        return cast("D", datetime.replace(placed, tzinfo=self))

    def datetime(self, *fields: int) -> datetime:
        return self.convert(datetime(*fields, fold=1))  # pyright: ignore[reportArgumentType]


class Timezone(ZoneInfo, PendulumTimezone):
    def __new__(cls, key: str) -> Self:
        try:
            return super().__new__(cls, key)
        except ZoneInfoNotFoundError:
            raise InvalidTimezone(key) from None

    def __repr__(self) -> str:
        return f"Timezone({self.key!r})"


class FixedTimezone(PendulumTimezone):
    def __init__(self, offset: int, name: str | None = None) -> None:
        hours, minutes = divmod(abs(offset) // 60, 60)
        self.offset = offset
        self._name = name or f"{'-' if offset < 0 else '+'}{hours:02}:{minutes:02}"

    @property
    def name(self) -> str:
        return self._name

    def utcoffset(self, dt: datetime | None, /) -> timedelta:
        return timedelta(seconds=self.offset)

    def dst(self, dt: datetime | None, /) -> timedelta:
        return timedelta()

    def tzname(self, dt: datetime | None, /) -> str:
        return self._name

    def fromutc(self, dt: datetime, /) -> datetime:
        return datetime.__add__(dt, self.utcoffset(dt))

    def __getinitargs__(self) -> tuple[int, str]:
        return self.offset, self._name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FixedTimezone) and other.offset == self.offset

    def __hash__(self) -> int:
        return hash(self.offset)

    def __repr__(self) -> str:
        return f'FixedTimezone({self.offset}, name="{self._name}")'


UTC = Timezone("UTC")

from datetime import date, datetime, time, timedelta
from typing import Any, Self

from pendulum.duration import Duration
from pendulum.formatting import Formattable

_ANY_DAY = date(2000, 1, 1)


def _on_any_day(clock: time) -> datetime:
    return datetime.combine(_ANY_DAY, clock, tzinfo=None)


class Time(Formattable, time):
    def add(
        self, hours: int = 0, minutes: int = 0, seconds: float = 0, microseconds: int = 0
    ) -> Self:
        moved = _on_any_day(self) + timedelta(0, seconds, microseconds, 0, minutes, hours)
        return type(self)(moved.hour, moved.minute, moved.second, moved.microsecond)

    def subtract(
        self, hours: int = 0, minutes: int = 0, seconds: float = 0, microseconds: int = 0
    ) -> Self:
        return self.add(-hours, -minutes, -seconds, -microseconds)

    def diff(self, dt: time | None = None, abs: bool = True) -> Duration:
        other = datetime.now().time() if dt is None else dt
        seconds = (_on_any_day(other) - _on_any_day(self)).total_seconds()
        return Duration(seconds=max(seconds, -seconds) if abs else seconds)

    def __add__(self, other: object) -> Self:
        if isinstance(other, timedelta):
            return self.add(seconds=other.total_seconds())
        return NotImplemented

    def __sub__(self, other: object) -> Any:
        if isinstance(other, timedelta):
            return self.add(seconds=-other.total_seconds())
        return -self.diff(other, abs=False) if isinstance(other, time) else NotImplemented

    def __repr__(self) -> str:
        microsecond = f", {self.microsecond}" if self.microsecond else ""
        zone = f", tzinfo={self.tzinfo!r}" if self.tzinfo else ""
        return f"Time({self.hour}, {self.minute}, {self.second}{microsecond}{zone})"

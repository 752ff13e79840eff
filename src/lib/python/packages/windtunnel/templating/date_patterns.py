"""Unicode's date patterns, such as `EEEE d MMMM yyyy`, as far as they map onto `strftime`."""

import re
from datetime import datetime

_PADDED = {
    "E": "%a",
    "EE": "%a",
    "EEE": "%a",
    "EEEE": "%A",
    "yy": "%y",
    "yyyy": "%Y",
    "MM": "%m",
    "MMM": "%b",
    "MMMM": "%B",
    "dd": "%d",
    "HH": "%H",
    "hh": "%I",
    "mm": "%M",
    "ss": "%S",
    "a": "%p",
}
_PLAIN = {"y": "year", "M": "month", "d": "day", "H": "hour", "m": "minute", "s": "second"}
_FIELD = re.compile(r"'([^']*)'|([A-Za-z])\2*")


def format_in_english(date: datetime, pattern: str) -> str | None:
    """None if the pattern has a field that we lack."""

    def fill(field: re.Match[str]) -> str:
        if field[1] is not None:
            return field[1] or "'"
        if field[0] in _PADDED:
            return date.strftime(_PADDED[field[0]])
        return str(getattr(date, _PLAIN[field[0]]))

    try:
        return _FIELD.sub(fill, pattern)
    except KeyError:
        return None

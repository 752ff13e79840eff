"""What unquoted text means to PyYAML, which follows YAML 1.1."""

import re
from collections.abc import Callable
from datetime import date, datetime


def _cases(*words: str) -> str:
    return "|".join(form for word in words for form in (word, word.title(), word.upper()))


def _sexagesimal(text: str) -> float:
    number = float if "." in text else int
    parts = reversed(text.lstrip("+-").replace("_", "").split(":"))
    total = sum(number(part) * 60**place for place, part in enumerate(parts))
    return -total if text[0] == "-" else total


def _timestamp(text: str) -> datetime:
    """YAML allows spaces and single digits where ISO 8601 does not."""
    padded = re.sub(r"(?<![\d.])\d(?!\d)", r"0\g<0>", text)
    return datetime.fromisoformat(f"{padded[:10]}T" + re.sub(r"[\sTt]|\.(?!\d)", "", padded[10:]))


_PLAIN_SCALARS: list[tuple[re.Pattern[str], Callable[[str], object]]] = [
    (re.compile(pattern), read)
    for pattern, read in (
        (f"|~|{_cases('null')}", lambda _: None),
        (_cases("true", "yes", "on"), lambda _: True),
        (_cases("false", "no", "off"), lambda _: False),
        (r"[-+]?0[0-7_]+", lambda text: int(text.replace("_", ""), 8)),
        (
            r"[-+]?(0|[1-9][\d_]*|0b[01_]+|0x[\da-fA-F_]+)",
            lambda text: int(text.replace("_", ""), 0),
        ),
        (r"[-+]?([1-9][\d_]*(:[0-5]?\d)+|\d[\d_]*(:[0-5]?\d)+\.[\d_]*)", _sexagesimal),
        (
            r"([-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)([eE][-+]\d+)?",
            lambda text: float(text.replace("_", "")),
        ),
        (rf"[-+]?\.({_cases('inf')})|\.(nan|NaN|NAN)", lambda text: float(text.replace(".", ""))),
        (r"\d{4}-\d\d-\d\d", date.fromisoformat),
        (
            r"\d{4}-\d\d?-\d\d?([Tt]|[ \t]+)\d\d?:\d\d:\d\d(\.\d*)?([ \t]*(Z|[-+]\d\d?(:\d\d)?))?",
            _timestamp,
        ),
    )
]


def reader_of(text: str) -> Callable[[str], object]:
    return next((read for form, read in _PLAIN_SCALARS if form.fullmatch(text)), str)

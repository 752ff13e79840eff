"""The `__1`, `__2` suffixes of repeated TaskFlow calls."""

from __future__ import annotations


def _split(name: str) -> tuple[str, int]:
    stem, separator, number = name.rpartition("__")
    return (stem, int(number)) if separator and number.isdecimal() else (name, 0)


def stem_of(name: str) -> str:
    return _split(name)[0]


class NumberedIds:
    """A set of ids that knows the next free suffix without looking through them all."""

    def __init__(self) -> None:
        self._ids: set[str] = set()
        self._highest: dict[str, int] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._ids

    def add(self, name: str) -> None:
        self._ids.add(name)
        stem, number = _split(name)
        if number > self._highest.get(stem, 0):
            self._highest[stem] = number

    def next_number(self, name: str) -> int:
        return self._highest.get(stem_of(name), 0) + 1

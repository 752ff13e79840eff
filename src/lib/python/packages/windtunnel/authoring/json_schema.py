"""The part of JSON Schema that `Param` is used with. Other keywords only describe the form."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import Any

from windtunnel.standins import is_stand_in

_TYPES: dict[str, Callable[[Any], bool]] = {
    "null": lambda value: value is None,
    "boolean": lambda value: isinstance(value, bool),
    "string": lambda value: isinstance(value, str),
    "array": lambda value: isinstance(value, list),
    "object": lambda value: isinstance(value, dict),
    "number": lambda value: isinstance(value, (int, float)) and not isinstance(value, bool),
    "integer": lambda value: _TYPES["number"](value) and value % 1 == 0,
}


def _has_type(value: Any, names: str | list[str]) -> bool:
    return any(_TYPES[name](value) for name in ([names] if isinstance(names, str) else names))


def _has_format(text: str, name: str) -> bool:
    try:
        match name:
            case "date":
                return date.fromisoformat(text).isoformat() == text
            case "date-time":
                return datetime.fromisoformat(text).tzinfo is not None
            case "email" | "idn-email":
                return "@" in text
            case _:
                return True
    except ValueError:
        return False


def _matches(value: Any, schemas: list[Any]) -> int:
    return sum(violation(value, schema) is None for schema in schemas)


# Keyword: the type that it applies to, its test, and the complaint.
_KEYWORDS: dict[str, tuple[str | None, Callable[[Any, Any], object], str]] = {
    "type": (None, _has_type, "is not of type"),
    "enum": (None, lambda value, options: value in options, "is not one of"),
    "const": (None, lambda value, only: value == only, "is not"),
    "anyOf": (None, _matches, "matches none of"),
    "oneOf": (None, lambda value, each: _matches(value, each) == 1, "must match just one of"),
    "allOf": (None, lambda value, each: _matches(value, each) == len(each), "must match all of"),
    "minimum": ("number", lambda value, low: value >= low, "is less than the minimum of"),
    "maximum": ("number", lambda value, high: value <= high, "is greater than the maximum of"),
    "exclusiveMinimum": ("number", lambda value, low: value > low, "is not greater than"),
    "exclusiveMaximum": ("number", lambda value, high: value < high, "is not less than"),
    "multipleOf": ("number", lambda value, step: value / step % 1 == 0, "is not a multiple of"),
    "minLength": ("string", lambda value, low: len(value) >= low, "is too short for"),
    "maxLength": ("string", lambda value, high: len(value) <= high, "is too long for"),
    "pattern": ("string", lambda value, pattern: re.search(pattern, value), "does not match"),
    "format": ("string", _has_format, "is not a"),
    "minItems": ("array", lambda value, low: len(value) >= low, "is too short for"),
    "maxItems": ("array", lambda value, high: len(value) <= high, "is too long for"),
    "uniqueItems": (
        "array",
        lambda value, unique: not unique or all(value.count(item) == 1 for item in value),
        "has repeated items, and uniqueItems is",
    ),
    "required": ("object", lambda value, names: set(names) <= set(value), "lacks one of"),
}


def _is_made_up(operand: Any) -> bool:
    return any(map(is_stand_in, operand if type(operand) is list else [operand]))


def violation(value: Any, schema: Mapping[str, Any]) -> str | None:
    """The first way in which the value breaks the schema."""
    for keyword, operand in schema.items():
        if keyword in _KEYWORDS and not _is_made_up(operand):
            applies_to, holds, complaint = _KEYWORDS[keyword]
            if (applies_to is None or _has_type(value, applies_to)) and not holds(value, operand):
                return f"{value!r} {complaint} {operand!r}"
    parts: list[tuple[Any, Any]] = []
    if isinstance(value, list) and isinstance(schema.get("items"), Mapping):
        parts = [(item, schema["items"]) for item in value]
    elif isinstance(value, dict):
        properties = schema.get("properties", {})
        parts = [(value[name], part) for name, part in properties.items() if name in value]
    return next(filter(None, (violation(item, part) for item, part in parts)), None)

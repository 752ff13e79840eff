"""Python values to SQL literals, and the host's tagged cells back to Python values."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, cast

from duckdb.errors import InvalidInputException

type Parameters = Sequence[Any] | Mapping[str, Any]

_PLACEHOLDER = re.compile(r"""'[^']*'|"[^"]*"|--.*|/\*[\s\S]*?\*/|(\?\d*|\$\w+)""")
_EPOCH = datetime(1970, 1, 1)


def literal(value: Any) -> str:
    match value:
        case None:
            return "NULL"
        case bool() | int() | Decimal():
            return f"({value})"
        case float():
            return f"'{value}'::DOUBLE"
        case datetime():
            return f"{'TIMESTAMPTZ' if value.tzinfo else 'TIMESTAMP'} '{value.isoformat()}'"
        case date() | time():
            return f"{'DATE' if isinstance(value, date) else 'TIME'} '{value.isoformat()}'"
        case timedelta():
            return f"INTERVAL '{value // timedelta(microseconds=1)} microseconds'"
        case bytes():
            return f"from_hex('{value.hex()}')"
        case list() | tuple():
            return f"[{', '.join(map(literal, cast('Sequence[Any]', value)))}]"
        case dict():
            pairs = cast("dict[str, Any]", value).items()
            return "{" + ", ".join(f"{literal(key)}: {literal(item)}" for key, item in pairs) + "}"
        case _:
            return "'" + str(value).replace("'", "''") + "'"


def bind(sql: str, parameters: Parameters) -> str:
    """The WebAssembly build binds only JSON's types, so parameters go in as typed literals."""
    given = parameters if isinstance(parameters, Mapping) else dict(enumerate(parameters, 1))
    values = {str(name): value for name, value in given.items()}
    used: set[str] = set()

    def fill(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        name = found[1][1:] or str(len(used) + 1)
        used.add(name)
        return literal(values.get(name))

    bound = _PLACEHOLDER.sub(fill, sql)
    if used != values.keys():
        counts = f"needs {len(used)} parameters, {len(values)} given"
        raise InvalidInputException(f"Invalid Input Error: Prepared statement {counts}")
    return bound


_READERS: dict[str, Callable[[Any], Any]] = {
    "int": int,
    "float": float,
    "decimal": Decimal,
    "bytes": bytes,
    "date": lambda micros: (_EPOCH + timedelta(microseconds=micros)).date(),
    "time": lambda micros: (_EPOCH + timedelta(microseconds=micros)).time(),
    "timestamp": lambda micros: _EPOCH + timedelta(microseconds=micros),
    "instant": lambda micros: (_EPOCH + timedelta(microseconds=micros)).replace(tzinfo=UTC),
    "interval": lambda parts: timedelta(parts[0] * 30 + parts[1], microseconds=parts[2]),
    "list": lambda cells: [read_cell(cell) for cell in cells],
    "dict": lambda pairs: {read_cell(key): read_cell(cell) for key, cell in pairs},
}


def read_cell(cell: Any) -> Any:
    return _READERS[cell[0]](cell[1]) if type(cell) is list else cell

"""PyYAML's interface. The host reads the structure; scalars get PyYAML's YAML 1.1 meanings here."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import date, datetime
from typing import Any

from windtunnel.bridge import ask
from windtunnel.standins import StandIn, is_stand_in, stand_in_attribute


class YAMLError(Exception):
    pass


class ScannerError(YAMLError):
    """Stands for the parser's errors too."""


class ConstructorError(YAMLError):
    pass


class SafeLoader:
    """Every loader is the safe one."""


Loader = FullLoader = UnsafeLoader = CLoader = CSafeLoader = SafeLoader


def _cases(*words: str) -> str:
    return "|".join(form for word in words for form in (word, word.title(), word.upper()))


def _sexagesimal(text: str) -> int:
    return sum(int(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))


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
        (r"[1-9]\d*(:[0-5]?\d)+", _sexagesimal),
        (
            r"([-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)([eE][-+]\d+)?",
            lambda text: float(text.replace("_", "")),
        ),
        (rf"[-+]?\.({_cases('inf')})|\.(nan|NaN|NAN)", lambda text: float(text.replace(".", ""))),
        (r"\d{4}-\d\d-\d\d", date.fromisoformat),
        (
            r"\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d(:\d\d)?)?",
            datetime.fromisoformat,
        ),
    )
]


def _construct(node: dict[str, Any], anchors: dict[str, Any]) -> Any:
    value: Any
    if "alias" in node:
        if node["alias"] not in anchors:
            raise YAMLError(f"found undefined alias {node['alias']!r}")
        return anchors[node["alias"]]
    if "items" in node:
        value = [_construct(item, anchors) for item in node["items"]]
    elif "pairs" in node:
        if any("items" in key or "pairs" in key for key, _ in node["pairs"]):
            raise ConstructorError("found unhashable key: quote a value that begins with {{")
        own = {_construct(key, anchors): _construct(item, anchors) for key, item in node["pairs"]}
        merged: Any = own.pop("<<", [])
        value = {}
        for mapping in [*reversed([merged] if isinstance(merged, dict) else merged), own]:
            value |= mapping
    else:
        text = node["text"]
        readers = (read for form, read in _PLAIN_SCALARS if node["plain"] and form.fullmatch(text))
        value = next(readers, str)(text)
    if "anchor" in node:
        anchors[node["anchor"]] = value
    return value


def load_all(stream: Any, Loader: object = None) -> Iterator[Any]:
    source = stream if isinstance(stream, str | bytes) else stream.read()
    if is_stand_in(source):
        return iter([StandIn("yaml.load")])
    reply = ask("yaml.parse", source=source.decode() if isinstance(source, bytes) else source)
    if "problem" in reply:
        raise ScannerError(reply["problem"])
    return (_construct(document, {}) for document in reply["documents"])


def load(stream: Any, Loader: object) -> Any:
    first, *others = list(load_all(stream)) or [None]
    if others:
        raise YAMLError("expected a single document in the stream")
    return first


def safe_load(stream: Any) -> Any:
    return load(stream, SafeLoader)


def dump(data: Any, stream: Any = None, *, sort_keys: bool = True, **options: Any) -> str | None:
    text = ask(
        "yaml.stringify",
        json=json.dumps(data, sort_keys=sort_keys, default=str),
        indent=options.get("indent") or 2,
        flow=bool(options.get("default_flow_style")),
    )
    if stream is None:
        return text
    stream.write(text)
    return None


full_load = unsafe_load = safe_load
safe_load_all = load_all
safe_dump = dump


def __getattr__(name: str) -> Any:
    return stand_in_attribute(__name__, name)

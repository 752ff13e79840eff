"""Jinja's public names, on our own templates. The rest stand in."""

from typing import Any

from jinja2.exceptions import (
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from windtunnel.standins import stand_in_attribute
from windtunnel.templating.environment import DictLoader, Environment, FileSystemLoader, Template
from windtunnel.templating.errors import (
    ChainableUndefined,
    DebugUndefined,
    StrictUndefined,
    Undefined,
)

__all__ = [
    "ChainableUndefined",
    "DebugUndefined",
    "DictLoader",
    "Environment",
    "FileSystemLoader",
    "StrictUndefined",
    "Template",
    "TemplateError",
    "TemplateNotFound",
    "TemplateSyntaxError",
    "Undefined",
    "UndefinedError",
]


def __getattr__(name: str) -> Any:
    return stand_in_attribute(__name__, name)

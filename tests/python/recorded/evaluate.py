"""Evaluates the cases beside it: with the real libraries to record them, and with ours in tests.

To record, run `python evaluate.py` where pendulum 3, Jinja2, dateutil, pytz and PyYAML are installed.
"""

import copy
import datetime as dt
import json
import pickle
import zoneinfo
from importlib import import_module
from pathlib import Path

import jinja2
import pendulum
import pytz
import yaml
from dateutil import parser, tz
from dateutil.relativedelta import FR, MO, relativedelta
from jinja2.nativetypes import NativeEnvironment

CONTEXT = {
    "ds": "2025-06-10",
    "day": pendulum.datetime(2025, 6, 10, 9, 30),
    "delta": dt.timedelta,
    "params": {"n": 3, "tables": ["b", "A", "c"], "none": None, "이름": "값"},
    "rows": [{"id": 2, "kind": "x"}, {"id": 1, "kind": "y"}, {"id": 3, "kind": "x"}],
}

TEMPLATES = {
    "base": "select {% block columns %}*{% endblock %} from {% block table %}t{% endblock table %}",
    "middle": "{% extends 'base' %}{% block columns %}{{ super() }}, {{ ds }}{% endblock %}",
    "rows": "{% for r in rows %}{% block row scoped %}{% endblock %}{% endfor %}{{ title }}",
}


def render(source, kind=jinja2.Environment, **options):
    options["loader"] = jinja2.DictLoader(TEMPLATES)
    environment = kind(undefined=jinja2.StrictUndefined, extensions=["jinja2.ext.do"], **options)
    return environment.from_string(source).render(CONTEXT)


NAMES = {
    "copy": copy,
    "dt": dt,
    "module": import_module,
    "pickle": pickle,
    "zoneinfo": zoneinfo,
    "p": pendulum,
    "pytz": pytz,
    "yaml": yaml,
    "parser": parser,
    "tz": tz,
    "rd": relativedelta,
    "FR": FR,
    "MO": MO,
    "render": render,
    "Native": NativeEnvironment,
    "day": CONTEXT["day"],
    "eve": pendulum.datetime(2025, 3, 8, 2, 30, tz="America/New_York"),
}


def outcome(expression):
    try:
        return repr(eval(expression, dict(NAMES)))
    except Exception as error:
        return f"raises {type(error).__name__}"


if __name__ == "__main__":
    path = Path(__file__).with_name("libraries.json")
    cases = json.loads(path.read_text())
    recorded = {topic: {case: outcome(case) for case in cases[topic]} for topic in cases}
    path.write_text(json.dumps(recorded, indent="\t", ensure_ascii=False) + "\n")

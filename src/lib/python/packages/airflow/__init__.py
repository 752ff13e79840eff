"""Airflow's names, as the simulated release has them. The code behind them is in `windtunnel`."""

from typing import Any

from airflow import _facade

_facade.install()


def __getattr__(name: str) -> Any:
    return _facade.attribute(__name__, name)

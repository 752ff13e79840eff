from datetime import datetime, datetime, timedelta
from decimal import Decimal

from airflow import DAG
from airflow.models.baseoperator import BaseOperator
from airflow.triggers.temporal import TimeDeltaTrigger

class Thing:
    def __str__(self):
        return "a thing"


class Carries(BaseOperator):
    def __init__(self, make, **kwargs):
        super().__init__(**kwargs)
        self.make = make

    def execute(self, context):
        self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=1)), method_name="wake", kwargs={"value": self.make()})

    def wake(self, context, event, value):
        return [type(value).__name__, str(value), type(event).__name__]


class NumberTimeout(BaseOperator):
    def execute(self, context):
        self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=1)), method_name="wake", timeout=60)

    def wake(self, context, event):
        return "woke"


with DAG("deferral_values", start_date=datetime(2025, 1, 1), schedule=None):
    for name, make in {
        "thing": Thing,
        "day": lambda: datetime(2025, 1, 1).date(),
        "span": lambda: timedelta(hours=1),
        "decimal": lambda: Decimal("1.5"),
        "set": lambda: {1},
    }.items():
        Carries(task_id=name, make=make)
    NumberTimeout(task_id="number_timeout")

from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException

with DAG("zip_fill", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def make(values):
        return values

    @task
    def show(x=None, y=None):
        return [list(x) if isinstance(x, tuple) else x, y]

    def only_odd(n):
        if n % 2 == 0:
            raise AirflowSkipException
        return {"x": n, "y": "{{ ds }}"}

    numbers, letters = make([1, 2]), make(["a"])
    show.override(task_id="filled").expand(x=numbers.zip(letters, fillvalue="-"))
    show.override(task_id="rows").expand_kwargs(numbers.map(only_odd))
    show.override(task_id="repeats").partial(x=0).expand_kwargs([{"x": 1}])

from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task

with DAG("map_errors", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return [0, 1]

    @task
    def table():
        return {"a": 1, "b": 2}

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def echo(value, other=None):
        return [value, other]

    source = rows()
    echo.override(task_id="raises").expand(value=source.map(lambda n: 1 // n))
    echo.override(task_id="kwargs").expand_kwargs(source.map(lambda n: {"value": n} if n else {"wrong": n}))
    echo.override(task_id="pairs").expand(value=table().map(lambda n: str(n)))
    echo.override(task_id="zipped").expand_kwargs(source.zip(source.map(lambda n: str(n))).map(lambda p: {"value": p[0], "other": p[1]}))
    echo.override(task_id="mixed").expand_kwargs([{"value": source}, {"value": 1, "other": [source]}])
    echo.override(task_id="clash").partial(other=1).expand_kwargs(source.map(lambda n: {"value": n, "other": 2}))

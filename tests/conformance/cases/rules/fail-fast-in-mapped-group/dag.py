import time
from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.date_time import DateTimeSensorAsync
from airflow import __version__

FAST = {"fail_stop" if __version__ < "3" else "fail_fast": True}
with DAG("fast_group", start_date=datetime(2025, 1, 1), schedule=None, **FAST):

    @task
    def first(n):
        time.sleep(15 if n else 30)
        if n:
            raise ValueError("bad item")

    @task_group
    def each(n):
        first(n) >> BashOperator(task_id="second", bash_command="true")

    create = EmptyOperator(task_id="create")
    create >> each.expand(n=[0, 1]) >> BashOperator(task_id="delete", bash_command="true").as_teardown(setups=create)
    DateTimeSensorAsync(task_id="deferred", target_time="2100-01-01")

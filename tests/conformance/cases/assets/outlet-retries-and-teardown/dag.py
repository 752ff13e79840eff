from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator

a, b, c, d = (Dataset(f"s3://late/{name}") for name in "abcd")

with DAG("late_outlets", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="flaky", bash_command="test {{ ti.try_number }} -gt 1", retries=1, retry_delay=timedelta(seconds=1), outlets=[a])
    EmptyOperator(task_id="empty", outlets=[b])
    BashOperator(task_id="broken", bash_command="exit 1") >> BashOperator(task_id="down", bash_command="true", outlets=[c]).as_teardown()
    ShortCircuitOperator(task_id="gate", python_callable=lambda: False, outlets=[d]) >> EmptyOperator(task_id="below")

for name, asset in zip("abcd", (a, b, c, d)):
    with DAG(f"late_outlets_{name}", start_date=datetime(2025, 1, 1), schedule=[asset]):
        EmptyOperator(task_id="use")

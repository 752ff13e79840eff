from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("run_timeout", start_date=datetime(2025, 1, 1), schedule=None, dagrun_timeout=timedelta(seconds=40)):
    EmptyOperator(task_id="first") >> BashOperator(task_id="retrying", bash_command="exit 1", retries=1, retry_delay=timedelta(minutes=10)) >> EmptyOperator(task_id="waiting")

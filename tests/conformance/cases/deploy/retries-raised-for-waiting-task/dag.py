from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("dep_more", start_date=datetime(2025, 1, 1), schedule=None, catchup=False, default_args={"retry_delay": timedelta(seconds=1)}):
    gate = BashOperator(task_id="gate", bash_command="test {{ ds }} = 2025-06-02", depends_on_past=True)
    gate >> [BashOperator(task_id="gains", bash_command="exit 1"), BashOperator(task_id="loses", bash_command="exit 1", retries=2)]

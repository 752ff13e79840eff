from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("auto_pause", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 5), schedule="@daily", catchup=True, max_active_runs=1, max_consecutive_failed_dag_runs=2):
    BashOperator(task_id="fails", bash_command="exit 1")

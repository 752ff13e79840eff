from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("backfill_fails", start_date=datetime(2025, 3, 2), end_date=datetime(2025, 3, 2, 12), schedule="@daily", catchup=False):
    BashOperator(task_id="work", bash_command="test {{ ds }} != 2025-03-02") >> EmptyOperator(task_id="after")

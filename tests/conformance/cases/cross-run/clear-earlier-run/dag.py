from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("past_clear", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule="@daily", catchup=True):
    BashOperator(task_id="work", bash_command="echo {{ prev_data_interval_end_success }}; test {{ ti.try_number }} = 1", depends_on_past=True)

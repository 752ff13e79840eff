from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("one_at_a_time", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule="@daily", catchup=True):
    BashOperator(task_id="work", bash_command="sleep 3", max_active_tis_per_dag=1)

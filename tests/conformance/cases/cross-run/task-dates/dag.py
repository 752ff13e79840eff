from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("task_dates", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule="@daily", catchup=True):
    EmptyOperator(task_id="late", start_date=datetime(2025, 6, 2), depends_on_past=True) >> EmptyOperator(task_id="below_late")
    EmptyOperator(task_id="early", end_date=datetime(2025, 6, 1)) >> EmptyOperator(task_id="below_early", trigger_rule="all_done")

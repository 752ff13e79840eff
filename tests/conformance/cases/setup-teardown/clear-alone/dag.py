from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("st_alone", start_date=datetime(2025, 1, 1), schedule=None):
    create, work, other, delete = (EmptyOperator(task_id="create"), EmptyOperator(task_id="work"), EmptyOperator(task_id="other"), EmptyOperator(task_id="delete"))
    create >> work >> other >> delete.as_teardown(setups=create)

from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("dep_rule", start_date=datetime(2025, 1, 1), schedule=None, catchup=False):
    load = BashOperator(task_id="load", bash_command="exit 1", depends_on_past=True)
    load >> [EmptyOperator(task_id="report"), EmptyOperator(task_id="clean")]

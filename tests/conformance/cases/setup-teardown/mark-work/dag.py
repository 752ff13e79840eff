from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("st_mark", start_date=datetime(2025, 1, 1), schedule=None):
    create = EmptyOperator(task_id="create")
    delete = BashOperator(task_id="delete", bash_command="exit 1").as_teardown(setups=create)
    create >> BashOperator(task_id="work", bash_command="exit 1") >> delete

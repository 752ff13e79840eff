from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("st_two", start_date=datetime(2025, 1, 1), schedule=None):
    good, bad = EmptyOperator(task_id="good"), BashOperator(task_id="bad", bash_command="exit 1")
    [good, bad] >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="delete").as_teardown(setups=[good, bad]) >> EmptyOperator(task_id="after")
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: "chosen")
    create = EmptyOperator(task_id="create")
    create >> pick >> [EmptyOperator(task_id="chosen"), EmptyOperator(task_id="drop").as_teardown(setups=create)]

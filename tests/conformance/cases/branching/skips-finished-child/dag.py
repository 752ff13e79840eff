import time
from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("late_branch", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def choose():
        time.sleep(12)
        return "chosen"

    choose() >> [EmptyOperator(task_id="chosen"), BashOperator(task_id="early", bash_command="echo done", trigger_rule="always"), BashOperator(task_id="broken", bash_command="exit 1", trigger_rule="always")]

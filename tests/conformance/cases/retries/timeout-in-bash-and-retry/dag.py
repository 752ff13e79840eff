import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("timeouts_mixed", start_date=datetime(2025, 1, 1), schedule=None, default_args={"execution_timeout": timedelta(seconds=5), "retries": 1, "retry_delay": 1}):
    BashOperator(task_id="bash", bash_command="sleep {{ 60 if ti.try_number == 1 else 0 }}; echo {{ ti.try_number }}")

    @task.branch
    def slow():
        time.sleep(60)
        return "a"

    slow() >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b", trigger_rule="all_failed")]

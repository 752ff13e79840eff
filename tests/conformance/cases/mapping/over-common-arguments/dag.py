from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("over_common", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator.partial(task_id="a", bash_command="echo {{ task.pool }}").expand(pool=["over_common_none"])

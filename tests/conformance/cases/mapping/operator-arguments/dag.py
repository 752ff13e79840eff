from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import PythonOperator

with DAG("map_arguments", start_date=datetime(2025, 1, 1), schedule=None, params={"p": 0}):
    BashOperator.partial(task_id="params", bash_command="echo {{ params.p }}").expand(params=[{"p": 1}, {}])
    BashOperator.partial(task_id="retries", retries=1, retry_delay=timedelta(seconds=1)).expand(bash_command=["exit $(({{ ti.try_number }} == 1))", "exit 99"])
    PythonOperator.partial(task_id="positional", python_callable=lambda a, b=0: a + b).expand(op_args=[[1], [2, 3]])
    EmptyOperator.partial(task_id="empty").expand(params=[{"p": 1}])

import time

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("export", schedule=None, params={"region": "eu"}):
    @task
    def pick_bucket(params):
        time.sleep(10)
        return f"exports-{params['region']}"

    upload = BashOperator(
        task_id="upload",
        bash_command="echo {{ ti.xcom_pull('bucket') }}/orders.csv",
    )

    pick_bucket()

from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("wait_retry", start_date=datetime(2025, 1, 1), schedule=None):
    TriggerDagRunOperator(task_id="go", trigger_dag_id="wait_retry_child", logical_date="{{ ds }}", trigger_run_id="for_{{ ds }}", reset_dag_run=True, wait_for_completion=True, poke_interval=2, retries=1, retry_delay=1)

with DAG("wait_retry_child", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="a") >> BashOperator(task_id="b", bash_command="exit {{ 2 - ti.try_number }}")

from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("trigger_defer", start_date=datetime(2025, 1, 1), schedule=None):
    TriggerDagRunOperator(task_id="trigger", trigger_dag_id="trigger_defer_child", trigger_run_id="from_{{ ds }}", logical_date="2025-06-02T00:00:00Z", conf={"day": "{{ ds }}"}, wait_for_completion=True, deferrable=True, poke_interval=2)

with DAG("trigger_defer_child", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def show(dag_run=None):
        return [dag_run.conf, dag_run.run_id]

    show() >> BashOperator(task_id="fails", bash_command="exit 1")

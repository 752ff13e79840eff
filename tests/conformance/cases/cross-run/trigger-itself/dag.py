from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("trigger_self", start_date=datetime(2025, 1, 1), schedule=None):

    @task.short_circuit
    def more(logical_date=None):
        return logical_date.day < 3

    more() >> TriggerDagRunOperator(task_id="again", trigger_dag_id="trigger_self", logical_date="{{ logical_date.add(days=1) }}", conf='{"from": "{{ ds }}"}')

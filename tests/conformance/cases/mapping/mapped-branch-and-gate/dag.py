from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("map_skippers", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def pick(x):
        return x

    @task.short_circuit
    def gate(x):
        return x

    pick.expand(x=["a", "b"]) >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b"), EmptyOperator(task_id="c")]
    gate.expand(x=[True, False]) >> EmptyOperator(task_id="below") >> EmptyOperator(task_id="further", trigger_rule="all_done")

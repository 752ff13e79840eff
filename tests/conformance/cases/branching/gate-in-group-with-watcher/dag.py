from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator
from airflow.utils.task_group import TaskGroup

with DAG("gate_mix", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(n):
        return n

    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda: [], ignore_downstream_trigger_rules=False)
    with TaskGroup("g") as group:
        EmptyOperator(task_id="a") >> EmptyOperator(task_id="b", trigger_rule="all_done") >> work.expand(n=[1, 2])
    mapped = work.override(trigger_rule="all_done").expand(n=[1, 2])
    gate >> [group, mapped]
    [group, mapped] >> EmptyOperator(task_id="watcher", trigger_rule="one_failed")
    mapped >> EmptyOperator(task_id="end", trigger_rule="none_failed")

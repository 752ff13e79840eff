from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("gate_values", start_date=datetime(2025, 1, 1), schedule=None):

    @task.short_circuit
    def gate(value):
        return value

    @task.short_circuit(ignore_downstream_trigger_rules=False)
    def soft(value):
        return value

    @task
    def use(value):
        return value

    use.expand(value=gate([1, 2]))
    use.override(task_id="none").expand(value=gate([]))
    join = EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success")
    soft(0) >> EmptyOperator(task_id="direct", trigger_rule="all_done") >> join
    soft("no") >> EmptyOperator(task_id="kept") >> join
    gate(None)

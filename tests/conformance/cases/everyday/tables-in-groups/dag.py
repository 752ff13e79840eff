from datetime import datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

@task
def count(table):
    return {"orders": 5, "users": 0}[table]
@task.short_circuit(ignore_downstream_trigger_rules=False)
def has_rows(n):
    return n
@task
def merge(table, n):
    return f"{table}+{n}"
@task_group
def sync(table):
    n = count(table)
    merged = merge(table, n)
    has_rows(n) >> merged
    return merged
with DAG("ev_tables", start_date=datetime(2025, 6, 1), schedule=None):
    @task(trigger_rule="none_failed")
    def notify(results):
        return results
    results = [sync.override(group_id=f"sync_{t}")(t) for t in ("orders", "users")]
    EmptyOperator(task_id="start") >> results
    notify(results)

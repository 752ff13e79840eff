from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.decorators import task_group

with DAG("lt_tenant_pipelines", start_date=datetime(2025, 6, 1), schedule=None, params={"off": ["b"]}):
    @task_group
    def tenant(name):
        @task.short_circuit(ignore_downstream_trigger_rules=False)
        def enabled(params):
            return name not in params["off"]
        @task
        def stage():
            return f"tmp_{name}"
        @task
        def load(table):
            return {"a": 10, "b": 20}[name]
        @task
        def drop(table):
            return table
        table = stage()
        enabled() >> table
        rows = load(table)
        rows >> drop(table).as_teardown(setups=table)
        return rows
    @task(trigger_rule="all_done")
    def total(counts):
        return counts
    total([tenant.override(group_id=name)(name) for name in "abc"])

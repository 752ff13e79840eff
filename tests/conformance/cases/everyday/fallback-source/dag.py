from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowFailException

with DAG("lt_fallback_source", start_date=datetime(2025, 6, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):
    @task
    def primary(ti):
        if ti.try_number == 1:
            raise AirflowFailException("down")
        return [1, 2, 3]
    @task(trigger_rule="all_failed")
    def mirror():
        return [1]
    @task(trigger_rule="one_success")
    def merge(first, second):
        return {"rows": len(first or second), "first": first, "second": second}
    first, second = primary(), mirror()
    first >> second
    merge(first, second)

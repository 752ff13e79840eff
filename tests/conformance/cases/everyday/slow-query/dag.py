import logging
import time
from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.models.baseoperator import cross_downstream
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("ev_slow", start_date=datetime(2025, 6, 1), schedule=None, default_args={"pool": "ev_db", "execution_timeout": timedelta(seconds=6), "retries": 1, "retry_delay": timedelta(seconds=1)}):
    @task
    def query(seconds, ti):
        ti.xcom_push("attempt", ti.try_number)
        try:
            time.sleep(seconds)
        except Exception as error:
            logging.warning("query failed: %s", error)
            return "swallowed"
        finally:
            ti.xcom_push("closed", True)
        return seconds
    queries = [query.override(task_id=f"query_{s}", priority_weight=s)(s) for s in (0, 30)]
    cross_downstream(queries, [BashOperator(task_id="unlock", bash_command="echo unlocked", trigger_rule="all_done"), EmptyOperator(task_id="partial", trigger_rule="one_success"), EmptyOperator(task_id="full")])

from datetime import datetime, timedelta

from airflow import DAG
from airflow.exceptions import AirflowFailException
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator
from airflow.utils.task_group import TaskGroup

def check(name, threshold, **context):
    rows = context["ti"].xcom_pull(task_ids="stage", key="stats")
    if rows[name] > threshold:
        raise AirflowFailException(f"{name}: {rows[name]}")
    return "ok"

with DAG("ev_quality", start_date=datetime(2025, 6, 1), schedule=None, default_args={"retries": 2, "retry_delay": timedelta(seconds=2)}):
    stage = PythonOperator(task_id="stage", python_callable=lambda ti: ti.xcom_push("stats", {"not_null": 3, "unique": 0}))
    with TaskGroup("checks") as checks:
        for name in ("not_null", "unique"):
            PythonOperator(task_id=name, python_callable=check, op_args=[name], op_kwargs={"threshold": 0})
    publish = BashOperator(task_id="publish", bash_command="echo {{ ti.xcom_pull('checks.not_null') }} {{ ti.xcom_pull('checks.unique') }}")
    stage >> checks >> [publish, BashOperator(task_id="alert", bash_command="echo alert {{ dag.dag_id }} {{ ds }}", trigger_rule="one_failed")]

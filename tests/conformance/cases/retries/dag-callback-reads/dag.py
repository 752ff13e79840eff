from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.python import PythonOperator

def failed(context):
    def attempt(call):
        try:
            return call()
        except Exception as error:
            return type(error).__name__

    seen = [
        attempt(lambda: context["reason"]),
        attempt(lambda: context["dag_run"].conf),
        attempt(lambda: context["params"]["k"]),
        attempt(lambda: context["ds"]),
        attempt(lambda: context.get("exception")),
        attempt(lambda: context["ti"].task_id),
        attempt(lambda: context["ti"].xcom_pull(task_ids="only", key="k")),
        attempt(lambda: [ti.task_id for ti in context["dag_run"].get_task_instances(state="failed")]),
        attempt(lambda: context["dag_run"].state == "failed"),
    ]
    Variable.set("run_callback", seen, serialize_json=True)


with DAG("run_callback", start_date=datetime(2025, 1, 1), schedule=None, params={"k": 0}, on_failure_callback=failed):

    @task
    def only(ti):
        ti.xcom_push(key="k", value=2)
        raise ValueError

    only()

with DAG("run_callback_reader", start_date=datetime(2025, 1, 1), schedule=None):
    PythonOperator(task_id="read", python_callable=lambda: Variable.get("run_callback", None, deserialize_json=True))

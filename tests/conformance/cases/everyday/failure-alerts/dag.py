from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import PythonOperator

def alert(context):
    ti = context["task_instance"]
    seen = Variable.get("ev_alerts", default_var=[], deserialize_json=True)
    seen.append(f"{ti.dag_id}.{ti.task_id} try {ti.try_number}/{ti.max_tries + 1} on {context['ds']} by {context['task'].owner}: {context.get('exception')}")
    Variable.set("ev_alerts", seen, serialize_json=True)
with DAG("ev_alerts", start_date=datetime(2025, 6, 1), schedule=None, default_args={"owner": "data", "retries": 1, "retry_delay": timedelta(seconds=3), "on_failure_callback": alert, "on_retry_callback": alert}):
    first = BashOperator(task_id="export", bash_command="echo starting; exit 3")
    @task(trigger_rule="all_failed", retries=0)
    def fallback():
        return {}["backup"]
    first >> fallback() >> EmptyOperator(task_id="end")
with DAG("ev_alerts_read", start_date=datetime(2025, 6, 1), schedule=None):
    PythonOperator(task_id="read", python_callable=lambda: Variable.get("ev_alerts", deserialize_json=True))

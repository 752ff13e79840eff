from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.bash import BashOperator
from airflow.sensors.python import PythonSensor

with DAG("ev_approval", start_date=datetime(2025, 6, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=2)}):
    @task
    def plan(dag_run):
        return {"changes": dag_run.conf.get("changes", 2)}
    wait = PythonSensor(task_id="wait", python_callable=lambda key: Variable.get(key, "false") == "true", op_args=["ev_approved"], poke_interval=1, timeout=3)
    @task
    def apply(plan):
        return plan["changes"]
    made = plan()
    made >> wait >> [apply(made), BashOperator(task_id="expired", bash_command="echo expired", trigger_rule="all_failed")]

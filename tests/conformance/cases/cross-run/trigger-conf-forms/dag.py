from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models.param import Param
from airflow.operators.bash import BashOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("conf_forms", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def make():
        return {"n": 3, "items": [1, 2]}

    made = make()
    to = {"trigger_dag_id": "conf_forms_child"}
    TriggerDagRunOperator(task_id="xcom", conf=made, logical_date="2025-06-01", trigger_run_id="a", **to)
    made >> TriggerDagRunOperator(task_id="text", conf="{{ ti.xcom_pull('make') | tojson }}", logical_date="2025-06-02", trigger_run_id="b", **to)
    TriggerDagRunOperator(task_id="bad_param", conf={"n": "{{ 3 }}"}, logical_date="2025-06-03", trigger_run_id="c", **to)
    TriggerDagRunOperator(task_id="no_json", conf={"at": datetime(2025, 1, 1)}, logical_date="2025-06-04", trigger_run_id="d", **to)

with DAG("conf_forms_child", start_date=datetime(2025, 1, 1), schedule=None, params={"n": Param(1, type="integer")}):
    BashOperator(task_id="show", bash_command="echo {{ params.n }}")

from datetime import datetime

from airflow import DAG
from airflow.operators.python import PythonOperator
from airflow.utils.task_group import TaskGroup

def push(**kwargs):
    kwargs["ti"].xcom_push(key="path", value=f"/data/{kwargs['ds']}/{kwargs['task'].task_id}")
    return 1
def pull(**kwargs):
    ti = kwargs["ti"]
    return {"no_task": ti.xcom_pull(key="path"), "no_prefix": ti.xcom_pull(task_ids="download", key="path"), "full": ti.xcom_pull(task_ids="get.download", key="path"), "upstream": list(ti.xcom_pull(task_ids=sorted(kwargs["task"].upstream_task_ids))), "given": kwargs["templates_dict"]}
with DAG("ev_pulls", start_date=datetime(2025, 6, 1), schedule=None):
    with TaskGroup("get") as get:
        PythonOperator(task_id="download", python_callable=push)
    get >> PythonOperator(task_id="use", python_callable=pull, templates_dict={"n": "{{ ti.xcom_pull(task_ids='get.download') + 1 }}", "env": "{{ var.value.get('ev_missing', 'dev') }}"})

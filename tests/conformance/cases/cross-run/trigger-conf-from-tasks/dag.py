from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models.param import Param
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("conf_sources", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return {"size": 2, "when": "{{ ds }}"}

    @task
    def number(n):
        return n

    def go(task_id, day, **options):
        TriggerDagRunOperator(**{"task_id": task_id, "trigger_dag_id": "conf_sources_child", "logical_date": f"2025-05-0{day}", **options})

    go("whole", 1, conf=rows())
    go("lazy", 2, conf={"all": number.expand(n=[1])})
    go("tuple", 3, conf={"pair": (1, 2), "none": None})
    go("date", 4, conf={"when": datetime(2025, 1, 1)})
    go("rendered_dict", 5, conf="{{ params }}", params={"a": 1})
    go("list", 6, conf=[1])
    go("number_key", 7, conf={1: 2})

with DAG("conf_sources_child", start_date=datetime(2025, 1, 1), schedule=None, params={"size": Param(1, type="integer")}):

    @task
    def read(params=None):
        return dict(params)

    read()

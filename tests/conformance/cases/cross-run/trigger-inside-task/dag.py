from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("inner_trigger", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def fan_out(**context):
        for day in (2, 3):
            TriggerDagRunOperator(
                task_id=f"go_{day}",
                trigger_dag_id="inner_trigger_child",
                logical_date=f"2025-06-0{day}T00:00:00+00:00",
                conf={"day": day, "raw": "{{ ds }}"},
            ).execute(context)
        return "all sent"

    @task
    def guarded(**context):
        try:
            TriggerDagRunOperator(task_id="go", trigger_dag_id="inner_trigger_child", logical_date="2025-06-04T00:00:00+00:00").execute(context)
        except Exception as error:
            return type(error).__name__
        return "sent"

    fan_out() >> guarded()

with DAG("inner_trigger_child", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def read(dag_run=None):
        return dag_run.conf

    read()

from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("conf_source", start_date=datetime(2025, 1, 1), schedule=None, render_template_as_native_obj=True):

    @task
    def build():
        return {"ids": [1, 2], "day": "{{ ds }}"}

    value = build()
    TriggerDagRunOperator(task_id="whole", trigger_dag_id="conf_target", trigger_run_id="a", logical_date="2025-06-02", conf=value)
    value >> TriggerDagRunOperator(task_id="part", trigger_dag_id="conf_target", trigger_run_id="b", logical_date="2025-06-03", conf={"ids": "{{ ti.xcom_pull('build')['ids'] }}", "day": "{{ ds_nodash }}"})

with DAG("conf_target", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def show(dag_run, params):
        return [dag_run.conf, dict(params)]

    show()

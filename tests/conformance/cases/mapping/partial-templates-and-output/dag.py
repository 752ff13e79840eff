from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.python import PythonOperator

with DAG("partial_parts", start_date=datetime(2025, 1, 1), schedule=None, params={"tag": "x"}):

    @task(multiple_outputs=True)
    def settings():
        return {"prefix": "p", "text": "{{ ds }}"}

    @task
    def names():
        return ["{{ ds }}", ["{{ ds }}"]]

    @task
    def work(name, prefix, tag, text):
        return [name, prefix, tag, text]

    found = settings()
    work.partial(prefix=found["prefix"], tag="{{ params.tag }}-{{ ti.map_index }}", text=found["text"]).expand(name=names())
    work.override(task_id="literal").partial(prefix=[found["prefix"]], tag="", text="").expand(name=["{{ ds }}", names(), {"a": "{{ ds }}"}])
    PythonOperator.partial(task_id="classic", python_callable=lambda *args: list(args)).expand(op_args=[["{{ ds }}"], [names()]])

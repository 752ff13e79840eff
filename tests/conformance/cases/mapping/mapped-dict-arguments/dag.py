from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.python import PythonOperator

with DAG("mapped_items", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def show(item):
        return repr(item)

    @task
    def by_number():
        return {1: "a", 2: (1, 2)}

    show.override(task_id="literal").expand(item={1: "a"})
    show.override(task_id="nested").expand(item=[{1: "a"}, (1, 2), datetime(2025, 1, 1), None])
    show.override(task_id="pulled").expand(item=by_number())
    show.override(task_id="whole")(by_number())
    PythonOperator(task_id="classic", python_callable=lambda codes: len(codes), op_kwargs={"codes": {404: "gone"}})

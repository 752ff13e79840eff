from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator

with DAG("rows_into_templates", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def one(n):
        return {"n": n}
    many, single = one.override(task_id="many").expand(n=[1, 2]), one.override(task_id="single").expand(n=[1])
    for name, text in {
        "first": "{{ ti.xcom_pull(task_ids='many')[0]['n'] }}",
        "lone": "{{ ti.xcom_pull(task_ids='single')[0]['n'] }}",
        "total": "{{ ti.xcom_pull(task_ids='many') | sum(attribute='n') }}",
        "dumped": "{{ ti.xcom_pull(task_ids='many') | tojson }}",
        "both": "{{ ti.xcom_pull(task_ids=['many', 'single']) | length }}",
        "last": "{{ (ti.xcom_pull(task_ids='many') | last).n }}",
        "in_text": f"{many}",
    }.items():
        [many, single] >> BashOperator(task_id=name, bash_command=f'echo "{text}"')
    PythonOperator(task_id="nested", python_callable=lambda rows: [len(rows["a"]), rows["a"][-1]], op_args=[{"a": many}])
    PythonOperator(task_id="added", python_callable=lambda a, b: a + b, op_args=[many, single])
    PythonOperator(task_id="truth", python_callable=lambda a: [isinstance(a, list), {"n": 1} in a, a.index({"n": 2}), list(reversed(a)), a[::-1]], op_args=[many])

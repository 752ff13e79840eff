from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator

with DAG("expand_everyday", start_date=datetime(2025, 1, 1), schedule=None, params={"p": "dag"}):

    @task
    def rows():
        return [{"bash_command": "echo {{ ds }}"}, {"bash_command": "echo $A", "env": {"A": "{{ ds }}"}}]

    BashOperator.partial(task_id="from_xcom").expand_kwargs(rows())
    BashOperator.partial(task_id="literal").expand_kwargs([{"bash_command": "echo {{ ds }}"}])
    BashOperator.partial(task_id="params", bash_command="echo {{ params.p }} {{ params.q }}").expand(params=[{"q": 1}, {"q": 2, "p": "own"}])
    PythonOperator.partial(task_id="kwargs", python_callable=lambda a, b, ds: [a, b, ds], op_args=["{{ ds }}"]).expand(op_kwargs=[{"b": "{{ ds_nodash }}"}])

    @task
    def echo(x, y):
        return [x, y]

    echo.partial(y="{{ ds }}").expand(x=["{{ ds }}", None, {"k": "{{ ds }}"}])

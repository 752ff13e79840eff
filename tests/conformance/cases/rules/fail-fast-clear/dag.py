from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
import airflow

with DAG("fast_clear", start_date=datetime(2025, 1, 1), schedule=None, **{"fail_stop" if airflow.__version__ < "3" else "fail_fast": True}):
    first = EmptyOperator(task_id="first")
    first >> BashOperator(task_id="a", bash_command="exit {{ 2 - ti.try_number }}") >> EmptyOperator(task_id="b") >> EmptyOperator(task_id="c")

from datetime import datetime, datetime

from airflow import DAG
from airflow.exceptions import AirflowSkipException
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import PythonOperator

def throw(error):
    def hook(*args):
        raise error

    return hook


with DAG("hooks_raise", start_date=datetime(2025, 1, 1), schedule=None, default_args={"python_callable": lambda: "value"}):
    PythonOperator(task_id="pre_skips", pre_execute=throw(AirflowSkipException))
    PythonOperator(task_id="pre_fails", pre_execute=throw(ValueError))
    PythonOperator(task_id="post_skips", post_execute=throw(AirflowSkipException))
    PythonOperator(task_id="post_fails", post_execute=throw(ValueError))
    PythonOperator(task_id="callback_skips", on_execute_callback=throw(AirflowSkipException))
    EmptyOperator(task_id="empty", pre_execute=throw(ValueError))

import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("timeout_caught", start_date=datetime(2025, 1, 1), schedule=None, default_args={"execution_timeout": timedelta(seconds=3)}):

    @task
    def catch(kind):
        try:
            time.sleep(30)
        except kind:
            return "caught"

    catch.override(task_id="exception")(Exception)
    catch.override(task_id="base_exception")(BaseException)
    BashOperator(task_id="bash", bash_command="sleep 30", retries=1, retry_delay=timedelta(seconds=1))

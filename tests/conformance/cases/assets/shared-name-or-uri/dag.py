from datetime import datetime, datetime, timedelta

from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset

with DAG("clash", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="name_a", bash_command="true", outlets=[Asset(name="clash_n", uri="x://clash/a")])
    BashOperator(task_id="name_b", bash_command="true", outlets=[Asset(name="clash_n", uri="x://clash/b")], retries=1, retry_delay=timedelta(seconds=1))
    BashOperator(task_id="uri_a", bash_command="true", outlets=[Asset(name="clash_a", uri="x://clash/u")])
    BashOperator(task_id="uri_b", bash_command="true", inlets=[Asset(name="clash_b", uri="x://clash/u")])

with DAG("clash_first", schedule=[Asset(name="clash_n", uri="x://clash/a")]):
    EmptyOperator(task_id="a")

with DAG("clash_second", schedule=[Asset(name="clash_a", uri="x://clash/u")]):
    EmptyOperator(task_id="a")

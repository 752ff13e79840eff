import json
from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("ev_commands", start_date=datetime(2025, 6, 1), schedule=None):
    listing = BashOperator(task_id="list", bash_command="echo '[\"a.csv\", \"b c.csv\"]'")
    @task
    def names(text):
        return json.loads(text)
    upload = BashOperator.partial(task_id="upload", bash_command='[ {{ ti.try_number }} -gt 1 ] || [ -n $FILE ] && echo "${FILE%.csv}/{{ ti.map_index }}"').expand(env=names(listing.output).map(lambda f: {"FILE": f}))
    upload >> BashOperator(task_id="manifest", bash_command="echo {{ ti.xcom_pull(task_ids='upload') | join(',') }}")

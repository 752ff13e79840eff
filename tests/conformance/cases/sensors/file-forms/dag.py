from datetime import datetime, datetime
import os

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.sensors.filesystem import FileSensor

os.environ["AIRFLOW_CONN_FILE_FORMS"] = "fs://"

with DAG("file_forms", start_date=datetime(2025, 1, 1), schedule=None, default_args={"fs_conn_id": "file_forms", "poke_interval": 1, "timeout": 2}):
    make = BashOperator(task_id="make", bash_command="mkdir -p /tmp/sensed_files/{empty,full/deep} && touch /tmp/sensed_files/full/deep/{{ ds }}.csv")
    paths = {"glob": "full/*/*.csv", "empty": "empty", "folder": "full", "dated": "full/deep/{{ ds }}.csv", "stars": "**/*.csv"}
    for name, path in paths.items():
        make >> FileSensor(task_id=name, filepath=f"/tmp/sensed_files/{path}")
    make >> FileSensor(task_id="no_conn", filepath="/tmp/sensed_files/full", fs_conn_id="file_forms_none")

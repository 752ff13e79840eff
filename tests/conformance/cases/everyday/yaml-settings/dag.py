from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
import yaml
from airflow.operators.empty import EmptyOperator

with DAG("lt_yaml_settings", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def write(logical_date):
        return yaml.safe_dump({"codes": {200: "ok", 404: "gone"}, "ratio": 1.0, "since": datetime(2025, 6, 1).date(), "region": "no"})
    @task
    def write_moment(data_interval_start):
        return yaml.safe_dump({"at": data_interval_start})
    @task.branch
    def choose(text):
        read = yaml.safe_load(text)
        return "known" if read["codes"][200] == "ok" and read["since"].day == 1 else "unknown"
    choose(write()) >> [EmptyOperator(task_id="known"), EmptyOperator(task_id="unknown")]
    write_moment()

import csv
import io
from pathlib import Path
from datetime import datetime

from airflow.decorators import dag, task, task_group
from airflow.exceptions import AirflowSkipException
from airflow.sensors.base import PokeReturnValue

@dag("ev_landing", start_date=datetime(2025, 6, 1), schedule=None)
def landing():
    @task.sensor(poke_interval=5, timeout=120, mode="reschedule")
    def wait(ds_nodash=None):
        return PokeReturnValue(is_done=True, xcom_value=[f"in/{ds_nodash}_{n}.{ext}" for n, ext in enumerate(["csv", "tmp", "csv"])])

    @task
    def parse(path):
        if not path.endswith(".csv"):
            raise AirflowSkipException
        rows = list(csv.DictReader(io.StringIO("id,v\n1,2\n3,4\n")))
        return {"name": Path(path).stem, "rows": rows}

    @task
    def load(batch):
        return f"{batch['name']}:{len(batch['rows'])}"

    @task_group
    def ingest(path):
        return load(parse(path))

    @task(trigger_rule="none_failed")
    def summary(loaded):
        return sorted(loaded)

    summary(ingest.expand(path=wait()))
landing()

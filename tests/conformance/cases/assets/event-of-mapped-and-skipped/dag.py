from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException

parts = Dataset("s3://inlet/parts")

with DAG("inlet_parts", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[parts])
    def write(n, outlet_events):
        outlet_events[parts].extra = {"n": n}
        if n == 1:
            raise AirflowSkipException

    @task(inlets=[parts], trigger_rule="all_done")
    def read(inlet_events):
        events = inlet_events[parts]
        return [len(events), sorted([e.source_map_index, e.extra["n"]] for e in events), hasattr(events[0], "uri"), hasattr(events[0], "asset"), hasattr(events[0], "created_dagruns"), hasattr(events[0], "id")]

    write.expand(n=[0, 1, 2]) >> read()

from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.utils.helpers import chunks, merge_dicts, prune_dict

with DAG("lt_batches_from_helpers", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def settings(dag_run):
        return prune_dict(merge_dicts({"load": {"size": 3, "mode": "full"}, "tables": list("abcde")}, dag_run.conf))
    @task
    def batches(settings):
        return list(chunks(settings["tables"], settings["load"]["size"]))
    @task
    def load(batch):
        return batch[1]
    @task(trigger_rule="all_done")
    def report(loaded):
        return list(loaded)
    report(load.expand(batch=batches(settings())))

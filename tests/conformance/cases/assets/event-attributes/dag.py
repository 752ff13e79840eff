from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task

SALES = Dataset("s3://attributes/sales", extra={"team": "a"})
NAMES = "id created_dagruns uri dataset asset extra timestamp source_aliases source_dag_run source_task_instance source_map_index".split()

with DAG("attributes_producer", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[SALES])
    def write(outlet_events=None):
        outlet_events[SALES].extra = {"rows": 1}
        return "written"

    write()

with DAG("attributes_consumer", start_date=datetime(2025, 1, 1), schedule=[SALES]):

    def offered(event):
        return [name for name in NAMES if hasattr(event, name)]

    @task(inlets=[SALES])
    def read(**context):
        events = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        [[event]] = events.values()
        run = context["dag_run"]
        try:
            consumed = offered((getattr(run, "consumed_asset_events", None) or run.consumed_dataset_events)[0])
        except Exception as error:
            consumed = type(error).__name__
        source = event.source_task_instance
        return {
            "triggering": offered(event),
            "inlet": offered(context["inlet_events"][SALES][-1]),
            "consumed": consumed,
            "source": [name for name in ("dag_id", "task_id", "run_id", "map_index", "state", "try_number", "start_date") if hasattr(source, name)],
        }

    @task
    def pull(**context):
        events = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        [[event]] = events.values()
        return event.source_task_instance.xcom_pull()

    read(), pull()

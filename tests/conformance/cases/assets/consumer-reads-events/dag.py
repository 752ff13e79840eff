from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task

orders = Dataset("s3://events/orders", extra={"team": "a"})

with DAG("events_source", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[orders])
    def write(outlet_events, ti):
        outlet_events[orders].extra = {"rows": 3}
        ti.xcom_push(key="path", value="p")

    write()

with DAG("events_reader", start_date=datetime(2025, 1, 1), schedule=orders):

    @task(inlets=[orders])
    def read(**context):
        def attempt(call):
            try:
                return call()
            except Exception as error:
                return type(error).__name__

        found = context.get("triggering_asset_events") or context.get("triggering_dataset_events")
        event = next(iter(found.values()))[0]
        return [
            attempt(lambda: [event.source_dag_id, event.source_task_id, event.source_map_index, event.extra]),
            attempt(lambda: event.source_dag_run.dag_id),
            attempt(lambda: str(event.source_dag_run.data_interval_start)),
            attempt(lambda: event.source_task_instance.task_id),
            attempt(lambda: event.source_task_instance.xcom_pull(key="path")),
            attempt(lambda: len(found[orders.uri])),
            attempt(lambda: len(found[orders])),
            attempt(lambda: event.dataset.extra),
            attempt(lambda: event.asset.extra),
            attempt(lambda: context["inlet_events"][orders][-1].extra),
            attempt(lambda: context["inlet_events"][0][-1].extra),
            attempt(lambda: context["inlet_events"][orders.uri][-1].extra),
            attempt(lambda: [x.uri for x in context["inlets"]]),
            attempt(lambda: context["dag_run"].conf),
        ]

    read()

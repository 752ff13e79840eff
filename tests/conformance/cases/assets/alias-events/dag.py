from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset, DatasetAlias
from airflow.decorators import task

with DAG("alias2_producer", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[DatasetAlias("alias2")])
    def produce(outlet_events=None):
        outlet_events["alias2"].add(Dataset("test://alias2/a"), extra={"n": 1})
        outlet_events["alias2"].add(Dataset("test://alias2/b"), extra={"n": 2})

    @task(inlets=[DatasetAlias("alias2")])
    def read(inlet_events=None):
        return [event.extra for event in inlet_events[DatasetAlias("alias2")]]

    produce() >> read()

for name in "ab":
    with DAG(f"alias2_{name}", start_date=datetime(2025, 1, 1), schedule=[Dataset(f"test://alias2/{name}")]):

        @task
        def consume(triggering_dataset_events=None):
            return {uri: [event.extra for event in events] for uri, events in triggering_dataset_events.items()}

        consume()

from datetime import datetime, datetime

from airflow.sdk import DAG, Asset, AssetAlias, task

with DAG("alias3_producer", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[AssetAlias("alias3")])
    def produce(outlet_events=None):
        outlet_events[AssetAlias("alias3")].add(Asset("test://alias3/a"), extra={"n": 1})
        outlet_events[AssetAlias("alias3")].add(Asset("test://alias3/b"), extra={"n": 2})

    @task(inlets=[AssetAlias("alias3")])
    def read(inlet_events=None):
        return sorted(event.extra["n"] for event in inlet_events[AssetAlias("alias3")])

    produce() >> read()

for name in "ab":
    with DAG(f"alias3_{name}", start_date=datetime(2025, 1, 1), schedule=[Asset(f"test://alias3/{name}")]):

        @task
        def consume(triggering_asset_events=None):
            found = triggering_asset_events.items()
            return sorted([type(key).__name__, [event.extra for event in events]] for key, events in found)

        consume()

from datetime import datetime, datetime

from airflow.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset, AssetAlias, Metadata, task

with DAG("on_alias", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[AssetAlias("on_alias")])
    def produce():
        yield Metadata(Asset("test://on_alias/a"), extra={"n": 1}, alias=AssetAlias("on_alias"))

    produce()

with DAG("on_alias_consumer", schedule=[AssetAlias("on_alias")]):
    EmptyOperator(task_id="consume")

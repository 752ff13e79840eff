from datetime import datetime, timedelta

from airflow.decorators import dag, task

SOURCES = {"crm": {"schedule": "0 */12 * * *", "dedupe": True}, "erp": {"schedule": timedelta(hours=18), "dedupe": False}}
def make(name, config):
    @dag(dag_id=f"ev_source_{name}", start_date=datetime(2025, 6, 1, 3), end_date=datetime(2025, 6, 2, 1), schedule=config["schedule"], catchup=True, tags=[name])
    def pipeline():
        @task
        def step(previous, label, ts=None):
            return f"{previous}>{label}" if previous else f"{name}@{ts}"
        data = step(None, "read")
        if config["dedupe"]:
            data = step.override(task_id="dedupe")(data, "dedupe")
        step(data, "write {{ data_interval_end | ts_nodash }}")
    return pipeline()
for name, config in SOURCES.items():
    globals()[name] = make(name, config)

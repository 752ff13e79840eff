/** Small DAGs that several specs share. */

export const REPORT = `from datetime import datetime
from airflow import DAG
from airflow.decorators import task

with DAG("report", schedule=None, start_date=datetime(2025, 1, 1)):
    @task
    def extract():
        return 41

    @task
    def load(rows):
        print("loaded", rows)

    @task
    def mail():
        pass

    load(extract()) >> mail()
`;

/** One DAG with one task. */
export const tiny = (dag: string, task: string): string => `from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("${dag}", schedule=None):
    EmptyOperator(task_id="${task}")
`;

"""The implementation behind the `airflow` package that DAG files import."""

"""What DAG files are written with: DAGs, operators, groups, decorators and their wiring."""

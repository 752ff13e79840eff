"""Turns a folder of files into DAG specs, import errors and hints."""

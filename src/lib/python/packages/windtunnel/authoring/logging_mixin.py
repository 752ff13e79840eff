"""`self.log`, for operators, notifiers and the user's own classes."""

import logging


class LoggingMixin:
    def __init__(self, context: object = None) -> None: ...

    @property
    def log(self) -> logging.Logger:
        return logging.getLogger(f"airflow.task.{type(self).__name__}")

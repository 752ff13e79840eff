"""The operator that does nothing."""

from typing import Any

from windtunnel.authoring.operator import BaseOperator


class EmptyOperator(BaseOperator):
    spec_role = "empty"
    ui_color = "#e8f7e4"
    inherits_from_empty_operator = True

    def execute(self, context: Any) -> Any:
        pass

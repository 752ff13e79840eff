"""`PythonSensor`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from windtunnel.operators.arguments import kwargs_for_call
from windtunnel.sensors.base import BaseSensorOperator, PokeReturnValue


class PythonSensor(BaseSensorOperator):
    template_fields: Sequence[str] = ("templates_dict", "op_args", "op_kwargs")

    def __init__(
        self,
        *,
        python_callable: Callable[..., Any],
        op_args: Sequence[Any] | None = None,
        op_kwargs: Mapping[str, Any] | None = None,
        templates_dict: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.python_callable = python_callable
        self.op_args = op_args or []
        self.op_kwargs = op_kwargs or {}
        self.templates_dict = templates_dict

    def pokes_repeat(self) -> bool:
        arguments = (self.op_args, self.op_kwargs, self.templates_dict)
        is_ours = type(self).poke is PythonSensor.poke
        return is_ours and self._only_looks(self.python_callable, *arguments)

    def poke(self, context: Any) -> PokeReturnValue:
        context.update(self.op_kwargs)
        context["templates_dict"] = self.templates_dict
        kwargs = kwargs_for_call(self.python_callable, self.op_args, context)
        answer = self.python_callable(*self.op_args, **kwargs)
        return answer if isinstance(answer, PokeReturnValue) else PokeReturnValue(bool(answer))

"""`BaseNotifier`: a callback with templated fields."""

import copy
from collections.abc import Sequence
from typing import Any

from windtunnel.authoring.logging_mixin import LoggingMixin
from windtunnel.templating import render


class BaseNotifier(LoggingMixin):
    template_fields: Sequence[str] = ()

    def notify(self, context: Any) -> None:
        raise NotImplementedError

    def __call__(self, context: Any) -> None:
        fields = {name: getattr(self, name) for name in self.template_fields}
        context.update(fields)
        rendered = copy.copy(self)
        vars(rendered).update(render(fields, context, context["dag"]))
        try:
            rendered.notify(context)
        except Exception:
            self.log.exception("Failed to send notification")

"""Labels on arrows: `a >> Label("rows") >> b`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from windtunnel.authoring.node import DAGNode
from windtunnel.authoring.wiring import DependencyMixin, ends_of
from windtunnel.authoring.xcom_arg import XComArg

if TYPE_CHECKING:
    from windtunnel.authoring.dag import DAG


class EdgeModifier(DependencyMixin):
    """Remembers each side until it has both, then draws the arrows."""

    def __init__(self, label: str | None = None) -> None:
        self.label = label
        self._above: list[Any] = []
        self._below: list[Any] = []

    @property
    def roots(self) -> list[Any]:
        return self._below

    @property
    def leaves(self) -> list[Any]:
        return self._above

    def _draw_arrows(self, others: Any, upstream: bool, label: EdgeModifier | None) -> None:
        for node in ends_of(others):
            if not isinstance(node, (DAGNode, XComArg)):
                raise TypeError(
                    f"Cannot use edge labels with {type(node).__name__}, "
                    "only tasks, XComArg or TaskGroups"
                )
            (self._above if upstream else self._below).append(node)
        if self._above and self._below:
            self._widen_to_groups()
        for node in self._below if upstream else self._above:
            node._draw_arrows(others, upstream, self)

    def _widen_to_groups(self) -> None:
        """A labelled arrow that crosses a group's border is drawn from or to the whole group."""
        ends = [getattr(node, "operator", node) for node in self._above + self._below]
        if len({end.task_group for end in ends if getattr(end, "task_group", None)}) != 1:
            self._above = [_group_around(node) for node in self._above]
            self._below = [_group_around(node) for node in self._below]

    def update_relative(
        self, other: Any, upstream: bool = True, edge_modifier: EdgeModifier | None = None
    ) -> None:
        self._draw_arrows(other, upstream, None)

    def add_edge_info(self, dag: DAG, upstream_id: str, downstream_id: str) -> None:
        dag.set_edge_info(upstream_id, downstream_id, {"label": self.label})


def _group_around(node: Any) -> Any:
    group = node.task_group if isinstance(node, DAGNode) else None
    return group if group and not group.is_root else node


def Label(label: str) -> EdgeModifier:
    return EdgeModifier(label)

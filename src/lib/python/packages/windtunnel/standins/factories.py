"""A missing function or class that is given a `task_id` or `group_id` must be making one."""

from typing import Any

from windtunnel.authoring import scope


def build(dotted: str, arguments: dict[str, Any]) -> object | None:
    if not {"task_id", "group_id"} & arguments.keys():
        return None
    dag = arguments.get("dag") or scope.current_dag()
    if dag is None or isinstance(dag, str):
        return None
    from windtunnel.authoring.task_group import TaskGroup
    from windtunnel.standins.operators import stand_in_operator

    operator = stand_in_operator(dotted)
    if "task_id" in arguments:
        return operator(**arguments)
    others = {name: value for name, value in arguments.items() if name != "group_id"}
    with TaskGroup(arguments["group_id"], dag=dag) as group:
        operator(task_id="stand_in", **others)
    return group

"""The host's one way into Python: a command and its JSON in, JSON out."""

import json

from windtunnel import bridge, release

connect = bridge.connect


def handle(command: str, payload: str) -> str:
    request = json.loads(payload)
    if command == "reset":
        release.configure(request)
        return "{}"
    from windtunnel.loading.folder import load_folder

    return json.dumps({"value": load_folder(request["files"])})

"""A worker process: builds the model that its parent names, then answers one request at a time."""

import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from appliance.privacy import forbid_core_dumps


def serve(parent: Connection) -> None:
    niceness, build = parent.recv()
    os.nice(niceness)
    try:
        answer = build()
    except Exception as error:
        parent.send(f"{type(error).__name__}: {error}")
        return
    parent.send(None)
    while True:
        request = parent.recv()
        try:
            reply = None if request is None else answer(request)  # None is a ping.
        except Exception as error:
            sys.exit(f"worker failed: {type(error).__name__}")  # Its text may quote a caller.
        parent.send(reply)


if __name__ == "__main__":
    forbid_core_dumps()
    with suppress(EOFError, ConnectionError):
        serve(Connection(int(sys.argv[1])))

"""`manage.py` with the hall's application swapped for a function that answers fixed bytes.

So the function runs on the very same set-up of each server. `/` gives the file that
`BARE_BODY` names, and every other path `{}`.
"""

import os
from importlib import import_module
from pathlib import Path

from gamehall.cli import main
from gamehall.web import Receive, Scope, Send

if __name__ == "__main__":
    STATE = Path(os.environ["BARE_BODY"]).read_bytes()

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        body = STATE if scope["path"] == "/" else b"{}"
        headers = [
            (b"content-type", b"application/json"),
            (b"cache-control", b"no-cache"),
            (b"content-length", b"%d" % len(body)),
        ]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    vars(import_module("gamehall.asgi"))["application"] = application
    main()

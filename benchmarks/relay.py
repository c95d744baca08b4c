"""The load benchmark's peer: a bare FastAPI app that sends each message on to its table's sockets.

It runs on uvicorn's defaults, but for compression, which is off as it is in Défausse.
"""

import contextlib
import socket
import sys
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def create_app():
    app, tables = FastAPI(), defaultdict(list)

    @app.websocket("/{table}")
    async def relay(sender: WebSocket, table: str):
        await sender.accept()
        tables[table].append(sender)
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                text = await sender.receive_text()
                for listener in tables[table]:
                    await listener.send_text(text)

    return app


if __name__ == "__main__":
    config = uvicorn.Config(create_app(), log_level="warning", ws_per_message_deflate=False)
    uvicorn.Server(config).run([socket.socket(fileno=int(sys.argv[1]))])

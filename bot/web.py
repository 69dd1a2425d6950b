"""Serves the Bolt app over HTTP."""

import socket
import threading
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from slack_bolt import App, BoltRequest

from assistant_hotel.domain.errors import SetupError

_LARGEST_BODY = 2**20


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise SetupError(f"Can't listen on {host}:{port} ({error.strerror}). Try another --port.") from None
    # Without this, each response on a kept-alive connection waits 40 ms for a delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(bolt: App, listener: socket.socket) -> Callable[[], None]:
    """Serves in the background, and returns the function that stops it."""
    config = uvicorn.Config(_routes(bolt), log_config=None, log_level="warning", lifespan="off", ws="none")
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), name="http", daemon=True)
    thread.start()

    def stop() -> None:
        server.should_exit = True
        thread.join()

    return stop


def _routes(bolt: App) -> FastAPI:
    web = FastAPI(openapi_url=None)

    @web.get("/healthz")
    async def health() -> Response:
        return JSONResponse({"status": "ok"})

    @web.post("/slack/events")
    async def events(request: Request) -> Response:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > _LARGEST_BODY:
                return Response(status_code=413)
        try:
            parsed = BoltRequest(body=body.decode(), headers=dict(request.headers))
        except (ValueError, TypeError, AttributeError, KeyError):  # Bolt reads a body before verifying it.
            return Response(status_code=400)
        # Bolt's own adapter would dispatch on the event loop, one request at a time.
        response = await run_in_threadpool(bolt.dispatch, parsed)
        return Response(response.body, response.status, response.first_headers())

    return web

"""Serves health, metrics and the Bolt app over HTTP."""

import asyncio
import socket
import threading
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from slack_bolt import App, BoltRequest

from assistant_hotel.domain.errors import SetupError
from bot import metrics
from bot.health import Health

_LARGEST_BODY = 2**20


def listen(host: str, port: int, setting: str = "--port") -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise SetupError(
            f"Can't listen on {host}:{port} ({error.strerror}). Try another {setting}."
        ) from None
    # Without this, each response on a kept-alive connection waits 40 ms for a delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def serve(listener: socket.socket, health: Health, bolt: App | None = None) -> Callable[[], None]:
    """Serves in the background, and returns the function that stops it."""
    web = FastAPI(openapi_url=None)
    if bolt:
        _add_events(web, bolt)
    _add_monitoring(web, health)
    config = uvicorn.Config(web, log_config=None, log_level="warning", lifespan="off", ws="none")
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), name="http", daemon=True)
    thread.start()

    def stop() -> None:
        server.should_exit = True
        thread.join()

    return stop


def _add_monitoring(web: FastAPI, health: Health) -> None:
    # On asyncio's threads, not FastAPI's: polls that wait for a check must not hold up Slack's requests.
    @web.api_route("/healthz", methods=["GET", "HEAD"])
    async def healthz() -> Response:
        healthy, checks = await asyncio.to_thread(health.report)
        body = {"status": "ok" if healthy else "unhealthy", "checks": checks}
        return JSONResponse(body, 200 if healthy else 503)

    @web.get("/metrics")
    async def prometheus() -> Response:
        return Response(await asyncio.to_thread(health.metrics), media_type=CONTENT_TYPE_PLAIN_0_0_4)


def _add_events(web: FastAPI, bolt: App) -> None:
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
        with metrics.ACKNOWLEDGEMENT.time():
            response = await run_in_threadpool(bolt.dispatch, parsed)
        return Response(response.body, response.status, response.first_headers())

"""A bare Bolt app that answers a mention with a constant. `benchmarks.slack` runs it."""

import os
import sys
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

from slack_bolt import App
from slack_bolt.adapter.wsgi import SlackRequestHandler
from slack_sdk import WebClient


class Server(WSGIServer):
    request_queue_size = 1024


class Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


if __name__ == "__main__":
    app = App(client=WebClient(os.environ.pop("SLACK_BOT_TOKEN"), base_url=os.environ["SLACK_API_URL"]))
    app.event("app_mention")(lambda event, say: say("Olá", thread_ts=event["ts"]))
    app.event("message")(lambda: None)
    server = make_server("127.0.0.1", 0, SlackRequestHandler(app), Server, Quiet)
    print(f"http://127.0.0.1:{server.server_port}", file=sys.stderr, flush=True)
    server.serve_forever()

"""A loopback server whose every answer a test can script."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    body: str | bytes | dict = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    path: str
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def html_page(title, text, links=()):
    anchors = "".join(f'<a href="{link}">{link}</a> ' for link in links)
    return (
        f"<html><head><title>{title}</title></head><body><nav>{anchors}</nav><main><h1>{title}</h1><p>{text}</p></main>"
    )


class Site:
    """`pages` maps a path to a body, a Reply, a function of the request, or a list of those to give in turn."""

    def __init__(self):
        self.pages, self.requests = {}, []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                request = Request(self.path, self.headers, self.rfile.read(int(self.headers.get("content-length", 0))))
                site.requests.append(request)
                reply = site._reply(request)
                body = json.dumps(reply.body) if isinstance(reply.body, dict) else reply.body
                body = body.encode() if isinstance(body, str) else body
                kind = "text/plain" if self.path.endswith((".txt", ".md")) else "text/html"
                kind = "application/json" if isinstance(reply.body, dict) else kind
                with suppress(ConnectionError):
                    self.send_response(reply.status)
                    for name, value in ({"Content-Type": kind, "Content-Length": len(body)} | reply.headers).items():
                        if value is not None:
                            self.send_header(name, str(value))
                    self.end_headers()
                    self.wfile.write(body)

            do_POST = do_GET

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def _reply(self, request):
        reply = self.pages.get(request.path, Reply("gone", 404))
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        reply = reply(request) if callable(reply) else reply
        return reply if isinstance(reply, Reply) else Reply(reply)

    def hits(self, path):
        return sum(request.path == path for request in self.requests)

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.close()

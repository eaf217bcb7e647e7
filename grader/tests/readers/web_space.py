"""A web space that knows few types of file and sets no special header, and a check on it."""

import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
MINUTES = 60_000


class Plain(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_request(self, *_):
        self.server.asked.append((self.command, self.path))

    def log_error(self, *_):
        """A worker may still be loading when its folder is removed."""


class Quiet(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A worker that is ended drops its downloads."""


@contextmanager
def served(folder):
    """The address of the folder, and the list of what has been asked for."""
    with Quiet(("127.0.0.1", 0), partial(Plain, directory=folder)) as server:
        server.asked = []
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", server.asked
        server.shutdown()


def outcome(page):
    """The JSON result of the check that has been started, or what the page says instead."""
    page.wait_for_selector("#json:not([hidden]), #status.trouble", timeout=10 * MINUTES)
    if page.locator("#json").is_hidden():
        return {"trouble": page.locator("#status").inner_text()}
    with page.expect_download() as download:
        page.locator("#json").click()
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))

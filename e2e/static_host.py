"""A plain static file server, like the humblest web host: a sub-path, and no special headers."""

import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from time import monotonic, sleep

SUB_PATH = "/games/puffin-bluff/"


class StaticHost(ThreadingHTTPServer):
    """Serves `folder`, which may be swapped, as when a new version is published.

    `sent` lists the files sent in full. `faults` maps part of a file's name to a function that
    is given the request's handler, and answers in its place; the longest part that fits wins.
    A fault that keeps the browser waiting ends when `released` is set.
    """

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.sent = []
        self.faults = {}
        self.released = Event()
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def until_sent(self, part):
        deadline = monotonic() + 60
        while not any(part in f"/{name}" for name in self.sent):
            assert monotonic() < deadline, f"{part} was never sent."
            sleep(0.01)

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.directory = str(self.server.folder)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        faults = dict(self.server.faults)
        part = max((part for part in faults if part in self.path), key=len, default=None)
        faults.get(part, Handler.send_file)(self)

    def send_file(self):
        super().do_GET()

    def copyfile(self, source, outputfile):
        super().copyfile(source, outputfile)
        self.server.sent.append(self.path.removeprefix("/"))

    def log_message(self, *arguments):
        pass

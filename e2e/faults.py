"""Ways in which a host or a network spoils a file. Each answers a request in the host's place."""


def name_of(handler):
    return handler.path.partition("?")[0].removeprefix("/") or "index.html"


def content_of(handler):
    return (handler.server.folder / name_of(handler)).read_bytes()


def send(handler, content, *, length=None, lifetime="no-store"):
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(name_of(handler)))
    handler.send_header("Content-Length", str(length or len(content)))
    handler.send_header("Cache-Control", lifetime)
    handler.end_headers()
    handler.wfile.write(content)


def refuse(handler):
    handler.send_error(503)


def cut_off(handler):
    """The connection drops half way."""
    content = content_of(handler)
    send(handler, content[: len(content) // 2], length=len(content))


def half_uploaded(handler):
    """The host has only half the file, and tells the browser to keep that for a year."""
    content = content_of(handler)
    send(handler, content[: len(content) // 2], lifetime="max-age=31536000, immutable")


def sign_in_page(handler):
    send(handler, b"<!doctype html><h1>Please sign in to the hotel's network</h1>")


def hang(handler):
    handler.server.released.wait()


def pause_half_way(handler):
    content = content_of(handler)
    send(handler, content[: len(content) // 2], length=len(content))
    handler.server.released.wait()
    handler.wfile.write(content[len(content) // 2 :])

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        content = self.server.files.get(self.path)
        self.send_response(404 if content is None else 200)
        self.send_header("Content-Length", len(content or b""))
        self.send_header("ETag", "a" * 40)
        self.send_header("X-Repo-Commit", "b" * 40)
        self.send_header("X-Xet-Hash", "c" * 64)  # as the hub does for every large file
        self.send_header("X-Xet-Refresh-Route", f"{self.server.url}/xet")
        self.end_headers()
        return content or b""

    def do_GET(self):
        self.wfile.write(self.do_HEAD()[: self.server.break_off_at])

    def log_message(self, *_):
        pass


class _Server(HTTPServer):
    tls = None

    def get_request(self):
        connection, address = super().get_request()
        return self.tls.wrap_socket(connection, True) if self.tls else connection, address


@pytest.fixture
def server():
    """A web server on this machine. It serves `files`, by path, and lists its `requests`."""
    with _Server(("127.0.0.1", 0), _Handler) as local:
        local.files, local.requests, local.break_off_at = {}, [], None
        local.url = f"http://127.0.0.1:{local.server_port}"
        threading.Thread(target=local.serve_forever, args=(0.02,), daemon=True).start()
        yield local
        local.shutdown()


@pytest.fixture
def empty_cache(tmp_path, monkeypatch, server):
    """A user with no models, whose model hub is the local server."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.delenv("HF_HUB_DISABLE_XET", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "cache"

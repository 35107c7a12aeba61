"""TCP relays on loopback, which let a request take effect and then lose its reply."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

_CHUNK = 2**16


class _Relay:
    def __init__(self, url):
        self._upstream = urlsplit(url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = url.replace(f":{self._upstream}", f":{self._listener.getsockname()[1]}", 1)
        self.lost = []
        """The replies that never arrived."""
        self.is_down = False
        self._marker, self._stays_down = None, False
        self._ends = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def lose_reply_to(self, marker, *, and_stay_down=False):
        """Cuts the next connection that carries this text, in place of telling it of success."""
        self._marker, self._stays_down = marker.encode(), and_stay_down

    def close(self):
        _cut(self._listener, *self._ends)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._carry, args=[client], daemon=True).start()

    def _carry(self, client):
        with suppress(OSError), client, self._connect() as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._ends.add(client)
            is_marked = threading.Event()
            requests = threading.Thread(
                target=self._carry_requests, args=[client, server, is_marked], daemon=True
            )
            requests.start()
            self._carry_replies(client, server, is_marked)
            requests.join()
        self._ends.discard(client)

    def _connect(self):
        if self.is_down:
            raise ConnectionRefusedError
        return socket.create_connection(("127.0.0.1", self._upstream))

    def _carry_requests(self, client, server, is_marked):
        recent = b""
        with suppress(OSError):
            while chunk := client.recv(_CHUNK):
                marker = self._marker
                if marker and marker in recent[-len(marker) + 1 :] + chunk:
                    is_marked.set()
                recent = chunk
                server.sendall(chunk)
        _cut(client, server)

    def _carry_replies(self, client, server, is_marked):
        with suppress(OSError):
            while chunk := server.recv(_CHUNK):
                if self._is_failure(chunk):
                    is_marked.clear()
                elif is_marked.is_set() and self._is_success(chunk):
                    self._marker, self.is_down = None, self._stays_down
                    self.lost.append(chunk)
                    if self.is_down:
                        _cut(*self._ends)
                    break
                client.sendall(chunk)
        _cut(client, server)


class HttpRelay(_Relay):
    def _is_success(self, chunk):
        return chunk.startswith(b"HTTP/1.1 2")

    def _is_failure(self, chunk):
        return chunk.startswith((b"HTTP/1.1 4", b"HTTP/1.1 5"))


class PostgresRelay(_Relay):
    def _is_success(self, chunk):
        """The answer to a COMMIT, or else word that no transaction is open any longer."""
        return b"COMMIT\0" in chunk or b"Z\0\0\0\5I" in chunk

    def _is_failure(self, chunk):
        return b"SERROR\0" in chunk


def _cut(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)

"""Throwaway nginx and HAProxy on loopback, run with the files in deploy/."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.conftest import need
from tests.support.servers import PATIENCE_SECONDS, ROOT, eventually, free_port

UNDER_A_PREFIX = {"root_path": "/tales", "trusted_proxies": "127.0.0.1", "open": "create"}
"""The settings that deploy/nginx.conf asks for."""

_NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%d;
        location = / { return 302 /tales/; }
        location / { return 404; }
        %s
    }
}
"""
# The node is not asked to compress, so that nginx does it, and makes each ETag weak.
_GZIP = """gzip on; gzip_proxied any; gzip_min_length 1;
    gzip_types application/json text/javascript text/css;
    proxy_set_header Accept-Encoding "";"""


def _program(name):
    path = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    need(path, name, name)
    return path


@contextmanager
def _running(command, config, port):
    """Gives what stands in for a `Server`, to a client."""
    with TemporaryDirectory() as folder:
        (Path(folder) / "config").write_text(config)
        with subprocess.Popen([each.format(folder) for each in command]) as process:

            def is_listening():
                assert process.poll() is None
                with socket.socket() as probe:
                    return probe.connect_ex(("127.0.0.1", port)) == 0

            try:
                eventually(is_listening)
                yield SimpleNamespace(url=f"http://127.0.0.1:{port}")
            finally:
                process.terminate()
                process.wait(PATIENCE_SECONDS)


def nginx(node, *, gzip=False):
    port = free_port()
    location = (ROOT / "deploy/nginx.conf").read_text().replace("http://127.0.0.1:8000", node.url)
    config = _NGINX % (port, location.replace("gzip off;", _GZIP) if gzip else location)
    return _running([_program("nginx"), "-p", "{}", "-c", "config", "-e", "stderr"], config, port)


def haproxy(node):
    port = free_port()
    config = (ROOT / "deploy/haproxy.cfg").read_text().replace(":8000", f"127.0.0.1:{port}", 1)
    config = re.sub(r"node-\d:8000", node.url.removeprefix("http://"), config)
    # With addresses in place of names, there is nothing to look up.
    config = re.sub(r"^resolvers .*\n.*\n| resolvers containers", "", config, flags=re.MULTILINE)
    return _running([_program("haproxy"), "-db", "-f", "{}/config"], config, port)

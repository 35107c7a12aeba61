"""The system's Firefox and WebKit, which Playwright cannot drive, by their WebDriver commands."""

import json
import os
import signal
import socket
import subprocess
from contextlib import suppress

import httpx

from tests.support.client import http
from tests.support.servers import eventually, free_port

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class Refused(Exception):
    """The browser could not carry out a command."""


class _Browser:
    """Elements are found by XPath. Each step is tried until the page is ready for it."""

    def _launch(self, *command, **environment):
        self._process = subprocess.Popen(
            command,
            env=os.environ | environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def close(self):
        os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()

    def goto(self, url):
        self._call("Navigate", url=url)

    def reload(self):
        self._call("Refresh")

    def run(self, script, *args):
        return self._call("ExecuteScript", script=script, args=args)

    def sees(self, text):
        eventually(lambda: text in self.run("return document.body.innerText"))

    def click(self, xpath):
        self._with(xpath, lambda element: self._call("ElementClick", id=element))

    def press(self, name):
        ready = "not(@disabled or @aria-disabled='true' or ancestor::*[@inert])"
        self.click(
            f"(//button|//a)[(normalize-space()='{name}' or @aria-label='{name}') and {ready}]"
        )

    def type(self, xpath, text):
        self._with(xpath, lambda element: self._call("ElementSendKeys", id=element, text=text))

    def drag(self, xpath, *offsets):
        """Through these distances from the element's middle."""

        def act(element):
            origin = {_ELEMENT: element}
            first, *rest = (
                {"type": "pointerMove", "origin": origin, "x": x, "y": y} for x, y in offsets
            )
            steps = [
                first,
                {"type": "pointerDown", "button": 0},
                *rest,
                {"type": "pointerUp", "button": 0},
            ]
            self._call(
                "PerformActions", actions=[{"type": "pointer", "id": "pen", "actions": steps}]
            )

        self._with(xpath, act)

    def _with(self, xpath, act):
        def works():
            with suppress(Refused):
                found = self._call("FindElement", using="xpath", value=xpath)
                # WebKit's driver does not scroll to an element that is partly in sight.
                self.run("arguments[0].scrollIntoView({ block: 'center' })", found)
                act(found[_ELEMENT])
                return True

        eventually(works)


class Firefox(_Browser):
    """Debian has no geckodriver, so this speaks to Firefox's own Marionette port."""

    def __init__(self, program, folder):
        port = free_port()
        (folder / "user.js").write_text(f'user_pref("marionette.port", {port});')
        self._launch(program, "--headless", "--marionette", "--profile", folder, HOME=str(folder))

        def connect():
            with suppress(ConnectionRefusedError):
                return socket.create_connection(("127.0.0.1", port))

        with eventually(connect) as connection:
            self._wire = connection.makefile("rwb")
        self._read()
        self._call("NewSession")
        self._call("SetWindowRect", width=500, height=860)

    def close(self):
        self._wire.close()
        super().close()

    def _read(self):
        length = b"".join(iter(lambda: self._wire.read(1) or b":", b":"))
        return json.loads(self._wire.read(int(length)))

    def _call(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._wire.write(b"%d:%s" % (len(message), message))
        self._wire.flush()
        _, _, error, result = self._read()
        if error:
            raise Refused(error)
        return result and result.get("value")


class WebKit(_Browser):
    """WebKitGTK, on a display of its own."""

    _ROUTES = {
        "Navigate": "/url",
        "Refresh": "/refresh",
        "ExecuteScript": "/execute/sync",
        "FindElement": "/element",
        "ElementClick": "/element/{id}/click",
        "ElementSendKeys": "/element/{id}/value",
        "PerformActions": "/actions",
        "SetWindowRect": "/window/rect",
        "NewSession": "",
    }

    def __init__(self, program, folder):
        port = free_port()
        self._launch(
            "xvfb-run",
            "-a",
            "-s",
            "-screen 0 1280x1024x24",
            program,
            f"--port={port}",
            HOME=str(folder),
        )
        self._url = f"http://127.0.0.1:{port}/session"

        def connect():
            with suppress(httpx.ConnectError):
                return self._call("NewSession", capabilities={})

        self._url += f"/{eventually(connect)['sessionId']}"
        self._call("SetWindowRect", width=500, height=860)

    def _call(self, command, **parameters):
        reply = http.post(self._url + self._ROUTES[command].format(**parameters), json=parameters)
        if not reply.is_success:
            raise Refused(reply.text)
        return reply.json()["value"]

"""A person's browser, and what a test may ask of the page that it shows."""

import re
from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import expect

from tests.browser.forms import draw, fill_in
from tests.support.servers import PATIENCE_SECONDS, eventually

DESKTOP = {"viewport": {"width": 1360, "height": 820}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}

_RAW_DATA = re.compile(r'\{"|\[object |\b(undefined|NaN)\b|^(null|false|true)$|⟦', re.MULTILINE)


class Device:
    def __init__(self, browser, server, **context):
        self.server, self.errors, self._expected = server, [], []
        self.context = browser.new_context(base_url=server.url, reduced_motion="reduce", **context)
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note)

    def _note(self, message):
        if message.type == "error" and not any(each in message.text for each in self._expected):
            self.errors.append(message.text)

    def allow(self, *errors):
        """Chromium logs each refused or failed request, also those that a test brings about."""
        self._expected += errors

    def close(self):
        self.context.close()

    @cached_property
    def _devtools(self):
        return self.context.new_cdp_session(self.page)

    def until(self, check):
        """`eventually`, for what a listener records. Playwright calls those only during a call."""
        return eventually(lambda: self.page.evaluate("true") and check())

    def lag(self, milliseconds=1_500):
        """From now on every request takes this much longer."""
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        self._devtools.send("Network.enable")
        self._devtools.send(
            "Network.emulateNetworkConditions", unlimited | {"latency": milliseconds}
        )
        return self

    @contextmanager
    def losing_answers(self):
        """Commands arrive, and their answers do not."""

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        self.page.route("**/commands", lose_the_answer)
        yield
        self.page.unroute_all(behavior="wait")

    @contextmanager
    def losing_commands(self):
        self.page.route("**/commands", lambda route: route.abort())
        yield
        self.page.unroute_all(behavior="wait")

    @contextmanager
    def holding_a_command(self):
        """The one command that is sent meanwhile goes to the server only afterwards."""
        held = []
        self.page.route("**/commands", lambda route: held.append(route))
        yield
        self.until(lambda: held)[0].continue_()
        self.page.unroute_all()

    def touch(self, type, *fingers):
        self._devtools.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": [*fingers]})

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def sit(self, player):
        """Opens the player's private link."""
        joined = player.joined
        self.page.goto(f"./#/seat/{joined['game']}/{joined['id']}/{player.token}")
        self.page.wait_for_url(f"**/#/table/{joined['id']}")
        self.reach(player.view()["version"])
        return self

    def reach(self, version):
        room = self.page.locator(".room")
        while (shown := int(room.get_attribute("data-version"))) < version:
            expect(room).not_to_have_attribute("data-version", str(shown))

    def form(self, type, index=0):
        """The form of an action, opened."""
        form = self.page.locator(f'form[data-action="{type}"]:not([data-withdrawn])').nth(index)
        form.wait_for()
        if (closed := form.locator('.opener[aria-expanded="false"]')).count():
            closed.click()
        return form

    def submit(self, form):
        """Gives the command that was sent, and the answer to it."""
        # A vote has a button for each answer, and `fill_in` leaves the focus on the one it means.
        chosen = form.locator('button[type="submit"]:focus')
        button = chosen if chosen.count() else form.locator('button[type="submit"]')
        return self.sending(button.click)

    def sending(self, act):
        """Gives the command that an act sent, and the answer to it."""
        with self.page.expect_response("**/commands") as waiting:
            act()
        return waiting.value.request.post_data_json, waiting.value

    def make_move(self, view, action):
        """Enters the action's example by hand, and checks that the form sends just that."""
        self.reach(view["version"])
        same_type = [each for each in view["actions"] if each["type"] == action["type"]]
        same_type.sort(key=lambda each: each["kind"] == "extra")
        form = self.form(action["type"], same_type.index(action))
        if action["type"] == "draw":
            stroke = action["example"]["strokes"][0]["points"][:3]
            sent, answer = self.sending(lambda: draw(form.locator(".sketch"), stroke))
        else:
            fill_in(form, action["schema"], action["example"])
            sent, answer = self.submit(form)
        assert answer.ok, answer.text()
        assert _gist(sent) == _gist(action["example"])

    def check_readable(self):
        text, overflow = self.page.evaluate(
            """(boxes) => [
                document.body.innerText,
                [document.documentElement, ...document.querySelectorAll(boxes)]
                    .some((box) => box.scrollWidth > box.clientWidth + 1),
            ]""",
            ".pane, .scroll, .bar, .lobby, .beneath, dialog > .stack",
        )
        assert not _RAW_DATA.search(text), text
        assert not overflow, "the page scrolls sideways"


def _gist(value):
    """A command without its blanks, and without what a hand cannot repeat exactly."""
    if isinstance(value, dict):
        if "points" in value and "ink" in value:
            return "a stroke"
        parts = {key: _gist(part) for key, part in value.items() if key != "entropy"}
        return {key: part for key, part in parts.items() if part not in (None, [], {})}
    if isinstance(value, list):
        return [_gist(item) for item in value]
    return value.strip() if isinstance(value, str) else value

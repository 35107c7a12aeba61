"""A chat bot that runs any number of tables on one app key and one webhook.

It needs `httpx` and `standardwebhooks`, and a server with TABLETALE_WEBHOOK_ALLOW=127.0.0.1.
Standard input and output stand in for the chat service. Each line is `CHANNEL USER MESSAGE`:

    TABLETALE_KEY=ttk_... python chat_bot.py http://127.0.0.1:8000
    den ana !new fall
    den ben !join
    den ana !moves
    den ana !do 1
    den ben Anything else is narration.
"""

import os
import sys
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote

import httpx
from standardwebhooks import Webhook, WebhookVerificationError

HELP = "Say !new GAME, !join, !moves or !do NUMBER. Anything else is narration."
CALLS = {
    "turn.waiting": "It is your move.",
    "turn.overdue": "Your time is up.",
    "turn.nudged": "The table is waiting for you.",
}
# Any other command of the kind `table` is asked about first: it might erase, leave or abandon.
HARMLESS = {"start", "nudge", "x_card", "pause", "resume"}

key = {"Authorization": f"Bearer {os.environ['TABLETALE_KEY']}"}
http = httpx.Client(base_url=sys.argv[1], headers=key, timeout=30)
one_at_a_time = threading.Lock()
tables, menus, unconfirmed, heard = {}, {}, {}, set()


class Refused(Exception):
    pass


def say(where, text):
    print(f"[{where}]", "".join(each if each.isprintable() else " " for each in text), flush=True)


def call(method, url, user=None, **request):
    """With no user, the key sees what a watcher does: all that is safe to post in a channel."""
    headers = {"Tabletale-Person": quote(user)} if user else {}
    # A session's `url` already has any prefix that the server is under.
    reply = http.request(method, http.base_url.join(url), headers=headers, **request)
    if reply.is_error:
        raise Refused(reply.json()["detail"])
    return reply.content and reply.json()


def hear(channel, user, message):
    word, _, rest = message.strip().partition(" ")
    table, confirmed = tables.get(channel), unconfirmed.pop((channel, user), None)
    if word == "!yes" and confirmed:
        confirmed()
    elif word == "!new":
        do = partial(open_table, channel, user, rest.strip())
        if table and call("GET", table["url"])["status"] != "ended":
            ask_first(channel, user, "This leaves the channel's game unfinished.", do)
        else:
            do()
    elif not table:
        raise Refused(HELP)
    elif word == "!join":
        call("POST", "v1/join", user, json={"code": table["join_code"], "name": user})
    elif word == "!moves":
        menu = menus[table["id"], user] = menu_of(table, user)
        say(f"@{user}", ", ".join(f"{number} {each['label']}" for number, each in menu.items()))
    elif word == "!do":
        # A number means what it meant in the list that the user saw, whatever has happened since.
        menu = menus.pop((table["id"], user), None) or menu_of(table, user)
        if (action := menu.get(rest.strip())) is None:
            raise Refused(f"Give a number from 1 to {len(menu)}. !moves lists them.")
        do = partial(call, "POST", f"{table['url']}/commands", user, json=action["example"])
        if action["kind"] == "table" and action["type"] not in HARMLESS:
            fields = (f"{name}: {value}" for name, value in action["example"].items())
            what = f"{action['label']} ({', '.join(fields)}). {action['description']}"
            ask_first(channel, user, what, do)
        else:
            do()
    elif word.startswith("!"):
        raise Refused(HELP)
    else:
        call("POST", f"{table['url']}/commands", user, json={"type": "narrate", "text": message})
    relay(channel)


def open_table(channel, user, game):
    created = call("POST", f"v1/games/{quote(game, safe='')}/sessions", user, json={"name": user})
    tables[channel] = {**created, "told": 0}


def menu_of(table, user):
    return {str(n): each for n, each in enumerate(call("GET", table["url"], user)["actions"], 1)}


def ask_first(channel, user, what, do):
    unconfirmed[channel, user] = do
    say(f"@{user}", f"{what} Say !yes to go on.")


def relay(channel):
    table = tables[channel]
    while events := call("GET", f"{table['url']}/events", params={"after": table["told"]})["items"]:
        for event in events:
            say(channel, event["text"])
        table["told"] = events[-1]["version"]


def announce(notice):
    for channel, table in tables.items():
        if table["id"] == notice["data"]["session"]:
            relay(channel)
            if notice["type"] in CALLS and "person" in notice["data"]:
                say(channel, f"@{unquote(notice['data']['person'])} {CALLS[notice['type']]}")


class Notices(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            notice = Webhook(webhook["secret"]).verify(body, dict(self.headers))
        except WebhookVerificationError:
            self.send_error(401)
            return
        with one_at_a_time:
            # A notice can come twice, and then has the same id.
            if self.headers["webhook-id"] not in heard:
                announce(notice)
                heard.add(self.headers["webhook-id"])
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


receiver = ThreadingHTTPServer(("127.0.0.1", 0), Notices)
try:
    webhook = call("POST", "v1/webhooks", json={"url": f"http://127.0.0.1:{receiver.server_port}"})
except Refused as refusal:
    sys.exit(str(refusal))
threading.Thread(target=receiver.serve_forever, daemon=True).start()
try:
    for line in sys.stdin:
        with one_at_a_time:
            try:
                if len(parts := line.strip().split(maxsplit=2)) < 3:
                    raise Refused("A line is CHANNEL USER MESSAGE.")
                hear(*parts)
            except (Refused, httpx.TransportError) as refusal:
                say("bot", f"That did not work: {refusal}")
finally:
    call("DELETE", f"v1/webhooks/{webhook['id']}")

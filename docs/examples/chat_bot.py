"""A chat bot that runs any number of tables on one app key and one stream.

Standard input and output stand in for the chat service. Each line is `CHANNEL USER MESSAGE`:

    TABLETALE_KEY=ttk_... python chat_bot.py http://127.0.0.1:8000
    den ana !new fall
    den ben !join
    den ana !moves
    den ana !do 1
    den ben Anything else is narration.
"""

import json
import os
import sys
import threading
import time
from contextlib import suppress

import httpx

key = {"Authorization": f"Bearer {os.environ['TABLETALE_KEY']}"}
http = httpx.Client(base_url=sys.argv[1], headers=key, timeout=30)
tables = {}


def say(where, text):
    print(f"[{where}]", "".join(each if each.isprintable() else " " for each in text), flush=True)


def call(method, url, seat=None, **request):
    """With no seat, the key sees what a watcher does: all that is safe to post in a channel."""
    headers = {} if seat is None else {"Tabletale-Seat": str(seat)}
    reply = http.request(method, url, headers=headers, **request)
    if reply.is_error:
        raise LookupError(reply.json()["detail"])
    return reply.json()


def hear(channel, user, message):
    word, _, rest = message.partition(" ")
    if word == "!new":
        created = call("POST", f"/v1/games/{rest}/sessions", json={"name": user})
        tables[channel] = {**created, "users": [user], "told": 0}
        return
    table = tables[channel]
    if word == "!join":
        call("POST", "/v1/join", json={"code": table["join_code"], "name": user})
        table["users"].append(user)
        return
    seat = table["users"].index(user)
    actions = call("GET", table["url"], seat)["actions"]
    if word == "!moves":
        say(f"@{user}", ", ".join(f"{n} {each['label']}" for n, each in enumerate(actions, 1)))
        return
    narration = {"type": "narrate", "text": message}
    command = actions[int(rest) - 1]["example"] if word == "!do" else narration
    call("POST", f"{table['url']}/commands", seat, json=command)


def relay(news):
    for channel, table in list(tables.items()):
        if table["id"] == news["session"]:
            while table["told"] < news["version"]:
                page = call("GET", f"{table['url']}/events", params={"after": table["told"]})
                for event in page["items"]:
                    say(channel, event["text"])
                    table["told"] = event["version"]
            waiting = [
                user for seat, user in enumerate(table["users"]) if seat in news["waiting_on"]
            ]
            if waiting:
                say(channel, "Waiting on " + ", ".join(waiting))


def follow():
    position = 0
    while True:
        listening = http.stream("GET", "/v1/stream", params={"after": position})
        with suppress(httpx.TransportError, LookupError), listening as stream:
            for line in stream.iter_lines():
                if line.startswith("data: "):
                    news = json.loads(line.removeprefix("data: "))
                    relay(news)
                    position = news["position"]
        time.sleep(1)


threading.Thread(target=follow, daemon=True).start()
for line in sys.stdin:
    try:
        hear(*line.rstrip("\n").split(" ", 2))
    except (LookupError, ValueError, TypeError) as refusal:
        say("bot", f"That did not work: {refusal}")

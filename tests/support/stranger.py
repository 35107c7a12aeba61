"""A verifier written from docs/replay-and-audit.md alone. It imports nothing from the project."""

import hmac
import json
import re
from hashlib import sha256
from itertools import count

import rfc8785


def digest(text):
    return sha256(text.encode()).hexdigest()


def draw(key, number, options):
    macs = (hmac.digest(key, f"{number}:{attempt}".encode(), "sha256") for attempt in count())
    values = (int.from_bytes(mac, "big") for mac in macs)
    return next(value for value in values if value < 2**256 - 2**256 % options) % options


def first_bad_version(text):
    """None if the export is sound."""
    export = json.loads(text)
    events = export["events"]
    deletions = ("table.WordsStruck", "table.WordsErased")
    deleted = {
        each for event in events if event["topic"] in deletions for each in event["data"]["digests"]
    }
    previous, key_parts, numbers, piles = "0" * 64, [export["seed"]], count(), [{}]
    for version, event in enumerate(events, start=1):
        data, draws = event["data"], event["draws"]
        record = {
            name: value for name, value in event.items() if name not in ("salt", "hash", "words")
        }
        previous = digest(previous + event["salt"] + rfc8785.dumps(record).decode())
        checks = [event["version"] == version, event["hash"] == previous]

        brought = set(
            re.findall(r"⟦([0-9a-f]{64})", json.dumps(event["command"], ensure_ascii=False))
        )
        present = {digest(each["salt"] + each["text"]) for each in event["words"]}
        checks += [present <= brought, brought - present <= deleted]

        if version == 1:
            checks.append(data["commitment"] == digest(export["seed"]))
        if event["topic"].startswith("table.") and data.get("entropy"):
            key_parts.append(data["entropy"])
        key = sha256(":".join(key_parts).encode()).digest()
        checks += [draw(key, next(numbers), each["of"]) == each["index"] for each in draws]

        now = dict(piles[data["version"] if event["topic"] == "table.Rewound" else -1])
        deck = data.get("deck", "main")
        if data["type"] == "DiceRolled":
            checks.append(data["faces"] == [each["index"] + 1 for each in draws])
        elif data["type"] == "DeckShuffled":
            now[deck] = sorted(data["cards"])
        elif draws and "card" in data and deck in now:
            checks.append(now[deck][draws[-1]["index"]] == data["card"])
            now[deck] = [card for card in now[deck] if card != data["card"]]
        piles.append(now)
        if not all(checks):
            return version
    return None if export["head"] == {"version": len(events), "hash": previous} else len(events) + 1

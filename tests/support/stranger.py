"""A verifier written from docs/replay-and-audit.md alone. It imports nothing from the project."""

import hmac
import json
import re
from datetime import datetime
from hashlib import sha256
from itertools import count

import jwt
import rfc8785


def digest(text):
    return sha256(text.encode()).hexdigest()


def draw(key, number, options):
    macs = (hmac.digest(key, f"{number}:{attempt}".encode(), "sha256") for attempt in count())
    values = (int.from_bytes(mac, "big") for mac in macs)
    return next(value for value in values if value < 2**256 - 2**256 % options) % options


def whole_if_it_is(number):
    return int(float(number)) if float(number).is_integer() else float(number)


def claims_of(receipt, jwks):
    """None if no key of the server signed it."""
    try:
        key = jwt.PyJWKSet.from_dict(jwks)[jwt.get_unverified_header(receipt)["kid"]]
        return jwt.decode(receipt, key, ["EdDSA"], {"verify_iat": False})
    except (jwt.PyJWTError, KeyError):
        return None


def holds(receipt, jwks, export):
    """Whether the receipt is genuine, and the log passes through it."""
    claims = claims_of(receipt, jwks)
    if not claims or (claims["session"], claims["game"]) != (export["id"], export["game"]):
        return False
    signed, *later = export["events"][claims["version"] - 1 :] or [None]
    times = (datetime.fromisoformat(event["at"]).timestamp() for event in later)
    is_in_log = signed is not None and signed["hash"] == claims["hash"]
    return is_in_log and all(time >= claims["iat"] - 300 for time in times)


def is_sound(text, jwks, receipts=(), secret=None):
    export = json.loads(text, parse_float=whole_if_it_is)
    own = [export["receipt"]] if "receipt" in export else []
    topics = [event["topic"] for event in export["events"]]
    revealed = [
        event["command"]["data"]["entropy"]
        for event in export["events"]
        if event["topic"] == "table.EntropyRevealed"
    ]
    return (
        first_bad_version(text) is None
        and all(holds(each, jwks, export) for each in [*own, *receipts])
        and all(claims_of(each, jwks)["version"] == len(topics) for each in own)
        and (secret is None or (secret in revealed and "table.RevealsClosed" in topics))
    )


class Entropy:
    """Gathers the parts of the key. `stage` goes from open, by way of revealing, to fixed."""

    def __init__(self, seed):
        self.parts, self.stage, self.commitments, self.revealed = [seed], "open", [], {}

    def accepts(self, event):
        data, was = event["data"], self.stage
        match event["topic"]:
            case "table.SessionOpened" | "table.SeatTaken" | "table.GameStarted" if data["entropy"]:
                self.parts.append(data["entropy"])
                return was == "open"
            case "table.RevealsOpened":
                self.parts += filter(None, [data["entropy"]])
                self.stage, self.commitments = "revealing", data["commitments"]
                return was == "open"
            case "table.EntropyRevealed" if was == "revealing":
                secret = event["command"]["data"]["entropy"]
                self.revealed[data["seat"]] = data["entropy"]
                given = [self.commitments[data["seat"]], data["entropy"]]
                return given == [digest(secret), digest(f"reveal:{secret}")]
            case "table.RevealsClosed" if was == "revealing":
                self.parts += [entropy for _, entropy in sorted(self.revealed.items())]
                self.stage = "fixed"
            case "table.EntropyRevealed" | "table.RevealsClosed":
                return False
        if event["draws"]:
            self.stage = "fixed"
        return not event["draws"] or was != "revealing"


def first_bad_version(text):
    """None if the export agrees with itself."""
    export = json.loads(text, parse_float=whole_if_it_is)
    events = export["events"]
    deletions = ("table.WordsStruck", "table.WordsErased")
    deleted = {
        each for event in events if event["topic"] in deletions for each in event["data"]["digests"]
    }
    previous, entropy, numbers, piles = "0" * 64, Entropy(export["seed"]), count(), [{}]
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
        checks.append(entropy.accepts(event))
        key = sha256(":".join(entropy.parts).encode()).digest()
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

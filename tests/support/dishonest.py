"""A dishonest operator, who has the seed, the signing key and the host's help, and Ben, a player.

Every verifier is given the same forgeries: ours, the stranger's and the browser's.
"""

import copy
import json
import time
from hashlib import sha256
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from domain import games
from domain.core.prose import Words
from domain.core.sentences import milliseconds, timestamp
from domain.table.session import Session
from services import system
from services.audit.chain import record_of
from services.log import records
from services.log.export import export_of, write_export
from tests.support.client import Party, Player, http, ok

SECRETS = ("Ana’s secret: é🎲", "ben: has a colon", "cleo")


def commitment(secret):
    return sha256(secret.encode()).hexdigest()


def committed(server, secrets=SECRETS, seconds=3_600):
    """A party of three, in which each seat that has a secret has committed to it."""
    party = Party(
        server, seats=1, entropy_commitment=commitment(secrets[0]), reveal_seconds=seconds
    )
    for name, secret in zip(("Ben", "Cleo"), secrets[1:], strict=True):
        body = {"code": party.created["join_code"], "name": name}
        body |= {"entropy_commitment": commitment(secret).upper()} if secret else {}
        party.players.append(Player(server, ok(http.post(f"{server.url}/v1/join", json=body))))
    return party


def new_pem():
    return (
        Ed25519PrivateKey.generate()
        .private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        .decode()
    )


def first(log, type):
    return next(event for event in log["events"] if event["data"]["type"] == type)


def rechained(log):
    """What a forger who holds the whole file can do."""
    previous = records.GENESIS
    for version, event in enumerate(log["events"], start=1):
        event["version"] = version
        previous = event["hash"] = records.link(previous, event["salt"], record_of(event))
    log["head"] = {"version": len(log["events"]), "hash": previous}
    return log


class Case(NamedTuple):
    """An export, and what Ben kept from play."""

    export: dict
    receipts: list[str]
    secret: str | None = None


class Operator:
    """Hosts one honest game of Fall on a server that was given `pem`, and then forges from it."""

    def __init__(self, server, pem):
        self._pem = pem
        party = committed(server).start()
        ben = party.players[1]
        self.before_revealing = ok(ben.get("/receipt"))["receipt"]
        for player, secret in zip(party, SECRETS, strict=True):
            player.send("reveal_entropy", entropy=secret)
        party.play_until(lambda view: view["phase"] == "between_scenes")
        self.narrated = ben.send("narrate", text="I hand back the ring.")["version"]
        self.in_play = ok(ben.get("/receipt"))["receipt"]
        party.agree("abandon", ask_everyone=True)
        party.agree("publish")
        self.at_the_end = ok(ben.get("/receipt"))["receipt"]
        self._log = ok(ben.get("/export"))
        self.jwks = ok(http.get(f"{server.url}/.well-known/jwks.json"))

    def log(self):
        return copy.deepcopy(self._log)

    def signed(self, log, pem=None):
        claims = {"session": log["id"], "game": log["game"], **log["head"], "iat": int(time.time())}
        header = {"kid": self.jwks["keys"][-1]["kid"]}
        return log | {"receipt": jwt.encode(claims, pem or self._pem, "EdDSA", header)}

    def session_of(self, log):
        session = Session(log["id"], games.load(log["game"]), log["seed"])
        for event in log["events"]:
            records.fold(session, records.read_record(record_of(event)), event["hash"])
        return session

    def played_on(self, version, commands):
        """The log up to a version, then these (seat, command) by the real rules, and an end."""
        log = self.log()
        session, rows = Session(log["id"], games.load(log["game"]), log["seed"]), []

        def send(seat, data, at, salts):
            command = session.vocabulary.any_command.decode(json.dumps(data))
            new = records.chain(session, session.decide(seat, command, at), salts)
            records.fold_rows(session, new)
            rows.extend(new)

        kept, salts = log["events"][:version], iter(event["salt"] for event in log["events"])
        for event in kept:
            if event["command"]:
                at = milliseconds(event["at"])
                send(event["by"], event["command"]["data"], at, salts.__next__)
        for seat, data in commands:
            at += 3_600_000 * (data["type"] == "expire_timer")
            send(seat, data, at, system.random_hex)
        if session.now.status != "ended":
            send(0, {"type": "abandon"}, at, system.random_hex)
        words = [Words(**each) for event in kept for each in event["words"]]
        standing = [each for each in words if each.digest not in session.now.table.deleted]
        return self.signed(json.loads(write_export(export_of(rows, standing))))


def reveals(*seats):
    return [(seat, {"type": "reveal_entropy", "entropy": SECRETS[seat]}) for seat in seats]


def honest(operator):
    receipts = [operator.before_revealing, operator.in_play, operator.at_the_end]
    return Case(operator.log(), receipts, SECRETS[1])


def rewrites_a_passage(operator):
    log = operator.log()
    [said] = log["events"][operator.narrated - 1]["words"]
    forged = Words.of("I keep the ring.", said["salt"])
    text = json.dumps(log).replace(said["digest"], forged.digest).replace(said["text"], forged.text)
    return Case(operator.signed(rechained(json.loads(text))), [operator.in_play])


def _dated_earlier(operator, start):
    log = operator.log()
    for event in log["events"][start:]:
        event["at"] = timestamp(milliseconds(event["at"]) - 86_400_000)
    return Case(operator.signed(rechained(log)), [operator.in_play])


def backdates_what_ben_saw(operator):
    return _dated_earlier(operator, operator.narrated - 1)


def backdates_what_came_after(operator):
    return _dated_earlier(operator, operator.narrated)


def cuts_the_tail(operator):
    log = operator.log()
    del log["events"][first(log, "Abandoned")["version"] :]
    return Case(operator.signed(rechained(log)), [operator.at_the_end])


def shows_cleo_another_history(operator):
    """Ben's export is the true one. Cleo's receipt is of a history that she alone was shown."""
    cleos = operator.played_on(operator.narrated - 1, [])
    return Case(operator.log(), [operator.in_play, cleos["receipt"]])


def tries_another_start_once_ben_has_revealed(operator):
    start = {"type": "start", "entropy": commitment("the 1,470th try")}
    lobby = first(operator.log(), "RevealsOpened")["version"] - 1
    log = operator.played_on(lobby, [(0, start), *reveals(0, 1, 2)])
    return Case(log, [operator.before_revealing])


def drops_bens_reveal(operator):
    opened = first(operator.log(), "RevealsOpened")["version"]
    time_up = (None, {"type": "expire_timer", "timer": opened})
    log = operator.played_on(opened, [*reveals(0, 2), time_up])
    return Case(log, [operator.before_revealing], SECRETS[1])


def signs_for_another_session(operator):
    other = operator.signed(operator.log() | {"id": "0" * 32})
    return Case(operator.log(), [other["receipt"]])


CAUGHT_ONLY_BY_BEN = (
    rewrites_a_passage,
    backdates_what_ben_saw,
    backdates_what_came_after,
    cuts_the_tail,
    shows_cleo_another_history,
    tries_another_start_once_ben_has_revealed,
    drops_bens_reveal,
    signs_for_another_session,
)
"""Each of these exports is signed, and agrees with itself."""


def _before_any_draw(operator):
    """So that no changed draw gives the forgery away."""
    log = operator.log()
    started, abandoned = first(log, "GameStarted"), first(log, "Abandoned")
    log["events"] = [*log["events"][: started["version"]], abandoned]
    return log


def adds_entropy_after_the_reveals(operator):
    log = _before_any_draw(operator)
    first(log, "GameStarted")["data"]["entropy"] = commitment("chosen last")
    return Case(operator.signed(rechained(log)), [])


def lets_the_host_reveal_another_secret(operator):
    log = _before_any_draw(operator)
    revealed = first(log, "EntropyRevealed")
    revealed["command"]["data"]["entropy"] = "chosen last"
    revealed["data"]["entropy"] = commitment("reveal:chosen last")
    return Case(operator.signed(rechained(log)), [])


def counts_other_entropy_than_was_revealed(operator):
    log = _before_any_draw(operator)
    first(log, "EntropyRevealed")["data"]["entropy"] = commitment("chosen last")
    return Case(operator.signed(rechained(log)), [])


def changes_a_card(operator):
    log = operator.log()
    drawn = first(log, "CardDrawn")["data"]
    drawn["card"] = "AS" if drawn["card"] != "AS" else "2S"
    return Case(operator.signed(rechained(log)), [])


def drops_a_passage(operator):
    log = operator.log()
    log["events"][operator.narrated - 1]["words"] = []
    return Case(log, [])


def forges_without_the_key(operator):
    return Case(operator.signed(rewrites_a_passage(operator).export, new_pem()), [])


def keeps_the_old_receipt(operator):
    return Case(rewrites_a_passage(operator).export | {"receipt": operator.at_the_end}, [])


def signs_only_part_of_the_log(operator):
    return Case(operator.log() | {"receipt": operator.in_play}, [])


CAUGHT_BY_ANYONE = (
    adds_entropy_after_the_reveals,
    lets_the_host_reveal_another_secret,
    counts_other_entropy_than_was_revealed,
    changes_a_card,
    drops_a_passage,
    forges_without_the_key,
    keeps_the_old_receipt,
    signs_only_part_of_the_log,
)


def forges_a_strike(operator):
    """Nothing can refute an anonymous command, so a verdict can only say that the words went."""
    strike = {"type": "strike", "version": operator.narrated}
    return Case(operator.played_on(operator.narrated, [(0, strike)]), [operator.in_play])

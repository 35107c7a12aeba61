"""Goes through a game's logs, and compares what each viewer gets as each secret is changed."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, repeat
from random import Random
from typing import Any

import msgspec

from domain.core import EVERYONE, Command, Event, State
from domain.core.secret import mask, may_read
from domain.table.history import Entry
from domain.table.play import Decision
from domain.table.session import Session
from services.conformance.check import Seen, place
from services.conformance.secrecy.decisions import after, as_it_was, otherwise, told
from services.conformance.secrecy.secrets import (
    Alternatives,
    declared_secrets,
    hidden_from,
    known_to,
    name_of,
    secrets_in,
)
from services.conformance.secrecy.states import difference, learnt, with_state
from services.conformance.trial import Trial

_TIMES_A_SITUATION = 3
_TIMES_AN_EVENT = 6
_WELL_COMPARED = 20
"""From here on one viewer is tried at each move, in place of all."""


class LeakSearch:
    def __init__(self, trial: Trial) -> None:
        self.secrets = declared_secrets(trial.vocabulary)
        """The game's own, and any of a mechanic that play has hidden from someone."""
        self.comparisons: Counter[str] = Counter()
        self.leaks: dict[str, Seen] = {}
        self._trial = trial
        self._alternatives = Alternatives()
        self._probes: dict[type, Command[Any]] = {}
        self._tried: Counter[object] = Counter()
        self._repeats = 5 if trial.thorough else 1
        self._where = ""
        self._random = Random(0)
        # Twice, since a secret can only be changed once another value for it has been seen.
        for _, session in trial.sessions(more_while=lambda: False):
            self._gather(session)
        for where, session in trial.sessions(more_while=lambda: bool(self.unreached)):
            self._where = where
            self._gather(session)
            if self.secrets:
                self._go_through(session)

    @property
    def unreached(self) -> set[str]:
        return self.secrets - self.comparisons.keys()

    def _gather(self, session: Session) -> None:
        for entry in session.entries:
            if not entry.step.of_table:
                if entry.command and entry.by is not None:
                    self._probes[type(entry.command)] = entry.command
                for name, value in _kept_from(None, entry.event):
                    self.secrets.add(name)
                    self._alternatives.note(name, value)

    def _go_through(self, whole: Session) -> None:
        session = Session(whole.id, whole.rules, whole.seed)
        for _, group in groupby(whole.entries, key=lambda entry: entry.cause):
            entries = list(group)
            try:
                self._change_events(session, entries)
                session.record(as_it_was(entries), repeat(""))
            except Exception:
                if self._where.startswith("SCRIPTED"):
                    return  # After `Table.arrange`, the log no longer folds to the game.
                raise
            if (state := session.now.game) and session.now.status == "playing":
                self._change_state(session, state)

    def _is_due(self, situation: object, times: int) -> bool:
        return self._tried[situation] < times * self._repeats

    def _change_state(self, session: Session, state: State) -> None:
        held = secrets_in(state)
        for name, value, _ in held:
            self.secrets.add(name)
            self._alternatives.note(name, value)
        viewers = [*state.everyone, None] if held else []
        if all(self.comparisons[name] >= _WELL_COMPARED * self._repeats for name, _, _ in held):
            viewers = self._random.sample(viewers, min(len(viewers), 1))
        for viewer in viewers:
            hidden = {name for name, _, readers in held if not may_read(readers, viewer)}
            offers = () if viewer is None else session.game_offers(session.now, viewer)
            situation = state.phase, frozenset(each.command for each in offers if not each.is_empty)
            due = [name for name in hidden if self._is_due((name, situation), _TIMES_A_SITUATION)]
            real = None
            for name in sorted(due):
                changed = self._alternatives.swapped(state, name, viewer)
                if changed == state:
                    continue
                real = real or learnt(session, viewer, self._probes.values())
                self._tried[name, situation] += 1
                try:
                    other = learnt(with_state(session, changed), viewer, self._probes.values())
                except Exception:
                    continue  # The change gave a state that the rules rightly never expect.
                self._compare(name, real, other, session.version, viewer)

    def _change_events(self, before: Session, entries: Sequence[Entry]) -> None:
        for index, entry in enumerate(entries):
            if entry.step.of_table or not _kept_from(None, entry.event):
                continue
            state: Any = before.after(each.step for each in entries[:index]).game
            for viewer in (*state.everyone, None):
                for name, value in _kept_from(viewer, entry.event):
                    situation = name, type(entry.event), type(entries[0].command), viewer is None
                    if self._is_due(situation, _TIMES_AN_EVENT):
                        self._tried[situation] += 1
                        self._apply_otherwise(name, entry, state, viewer)
                        if name not in self._trial.disclosed:
                            self._decide_otherwise(name, value, before, entries, index, viewer)

    def _apply_otherwise(self, name: str, entry: Entry, state: State, viewer: int | None) -> None:
        """Catches an `apply` that copies the secret to where it is not marked."""
        event = entry.event
        if may_read(event.seen_by, viewer):
            others = [self._alternatives.swapped(event, name, viewer, reorder=True)]
        else:
            others = [each for each in self._alternatives.to(name, event) if _alike(each, event)]
        for other in (each for each in others if each != event):
            try:
                changed = other.apply(state)
            except Exception:
                continue  # Such as a card that is not in the pile.
            real, seen = ({"state": mask(each, viewer)} for each in (event.apply(state), changed))
            self._compare(name, real, seen, entry.version, viewer)
            return

    def _decide_otherwise(
        self,
        name: str,
        value: Any,
        before: Session,
        entries: Sequence[Entry],
        index: int,
        viewer: int | None,
    ) -> None:
        """Catches a `decide` that puts the secret in a public field, or in another event."""
        holder, others = entries[index], self._alternatives.to(name, value)
        for decision in otherwise(before, entries, holder, value, others):
            twin = next((step.event for step in decision.steps[index:]), holder.event)
            if _kept_from(viewer, twin) in ([], _kept_from(viewer, holder.event)):
                continue
            if _dealt_to(viewer, decision, twin) != _dealt_to(viewer, as_it_was(entries), twin):
                continue  # One draw dealt the viewer's own secret too.
            real, other = after(before, as_it_was(entries)), after(before, decision)
            # The same command may go on to reveal it, as the last vote of a sealed ballot does.
            is_kept = hidden_from(viewer, real.now.game) != hidden_from(viewer, other.now.game)
            # And what is drawn next may depend on what was drawn here.
            next_draw = (each.version - 1 for each in entries[index + 1 :] if each.step.draws)
            end = next(next_draw, None) if is_kept and not real.now.log_is_open else holder.version
            one, two = (
                {"events": told(each, before.version, end, viewer)} for each in (real, other)
            )
            self._compare(name, one, two, holder.version, viewer)
            return

    def _compare(self, name: str, real: Any, other: Any, version: int, viewer: int | None) -> None:
        self.comparisons[name] += 1
        if found := difference(msgspec.to_builtins(real), msgspec.to_builtins(other)):
            problem = f"{name} leaks. When it is changed, {found}."
            self.leaks.setdefault(name, Seen(problem, place(self._where, version, viewer)))


def _kept_from(viewer: int | None, event: Event[Any]) -> list[tuple[str, Any]]:
    if event.seen_by is EVERYONE or may_read(event.seen_by, viewer):
        return hidden_from(viewer, event)
    return [(name_of(type(event), "seen_by"), event)]


def _dealt_to(viewer: int | None, decision: Decision, like: Event[Any]) -> list[tuple[str, Any]]:
    deal = (step.event for step in decision.steps if type(step.event) is type(like))
    return [secret for event in deal for secret in known_to(viewer, event)]


def _alike(one: Event[Any], other: Event[Any]) -> bool:
    return (one.seen_by, one.concerns) == (other.seen_by, other.concerns)

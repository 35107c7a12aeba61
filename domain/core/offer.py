"""The offers are the guard: a command is accepted exactly when it fits one."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Self

from domain.core.command import Command, Kind, tag_of
from domain.core.fields import Fields, Objection
from domain.core.prose import Text
from domain.core.refusal import Illegal
from domain.core.sentences import sentence


class Offer(Fields):
    """A command that a seat may send now: `Offer(Travel, location=OneOf(left))`.

    It is immutable: `where`, `labelled` and the like each give a changed copy.
    """

    def __init__(self, command: type[Command[Any]], /, **narrowed: Any) -> None:
        super().__init__(command, **narrowed)
        self._command = command
        self._kind = command.action_kind
        self._weight = command.bot_weight
        self._label = command.button
        self._description = ""
        self._withheld: Text = ""

    @property
    def command(self) -> type[Command[Any]]:
        return self._command

    @property
    def kind(self) -> Kind:
        return self._kind

    @property
    def weight(self) -> float:
        return self._weight

    @property
    def label(self) -> Text:
        return self._label or _plain_label(self._command)

    @property
    def description(self) -> Text:
        """What it does, costs and risks, said to the player. By default the class's docstring."""
        return self._description or _docstring(self.command)

    @property
    def is_plain(self) -> bool:
        return type(self) is Offer and not self._withheld and super().is_plain

    @property
    def is_empty(self) -> bool:
        return bool(self._withheld) or super().is_empty

    @property
    def refusal(self) -> Text:
        return self._withheld or self.command.refusal

    def withheld(self, why: Text) -> Self:
        """A copy that is not offered, and says why not to a seat that sends it all the same."""
        return self._copy(_withheld=why)

    def described(self, description: Text) -> Self:
        return self._copy(_description=description)

    def labelled(self, label: Text) -> Self:
        return self._copy(_label=label)

    def of_kind(self, kind: Kind) -> Self:
        return self._copy(_kind=kind)

    def weighing(self, weight: float) -> Self:
        return self._copy(_weight=weight)


@cache
def _plain_label(command: Any) -> str:
    return sentence(tag_of(command).replace("_", " "))


@cache
def _docstring(command: type) -> str:
    return " ".join((command.__doc__ or "").split())


def find_offer(offers: Iterable[Offer], command: Command[Any]) -> Offer:
    """The offer that the command fits. Otherwise the one that it comes nearest to says why not."""
    misses: list[tuple[int, int, Objection]] = []
    refusal = command.refusal
    for offer in offers:
        if offer.command is not type(command):
            continue
        if offer.is_empty:
            refusal = offer.refusal
        else:
            objections = offer.objections(command)
            if not objections:
                return offer
            misses.append((offer.fixed_fields_missed(command), len(objections), objections[0]))
    if not misses:
        raise Illegal("not_offered", refusal)
    nearest = min(misses, key=lambda miss: miss[:2])[2]
    raise Illegal("illegal_choice", nearest.why, nearest.field)

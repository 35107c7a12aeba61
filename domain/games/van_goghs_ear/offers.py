from collections.abc import Iterator
from functools import partial

from domain.core import Hole, Line, Listed, Offer, OneOf, SomeOf, flag, free, optional, seat_in, who
from domain.games.van_goghs_ear import givers, presents
from domain.games.van_goghs_ear.lists import COLUMNS, Column, Setting
from domain.games.van_goghs_ear.state import Exchange, Phase
from domain.mechanics import lists


def offers(state: Exchange, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.SETTING:
            if state.setting_idea is None:
                yield Offer(givers.DrawSetting)
            if not state.ballots:
                yield Offer(
                    givers.ProposeSetting,
                    setting=_listed_or_own(Setting),
                    event=optional(free(Line)),
                )
        case Phase.CHARACTERS if seat not in state.characters:
            undrawn = (column for column in Column if column not in state.ideas.get(seat, {}))
            columns = OneOf(undrawn, "You have already drawn for that part of your character.")
            yield Offer(givers.DrawInspiration, columns=SomeOf(columns, 1, len(Column)))
            parts = {column.value: _listed_or_own(entries) for column, entries in COLUMNS.items()}
            yield Offer(givers.CreateCharacter, **parts)
        case Phase.CONNECTIONS:
            why = "Name a neighbour with whom you have no connection yet."
            yield Offer(givers.SetConnection, neighbour=seat_in(state.strangers_beside(seat), why))
        case Phase.GIVING if state.turn == seat:
            yield from _giving(state, seat)
        case Phase.REFLECTION if seat not in state.verdicts:
            ahead = OneOf({None: "nobody", **{each: who(each) for each in state.everyone}})
            yield Offer(presents.Reflect, ahead=ahead, greatest_sacrifice=seat_in(state.everyone))


def _listed_or_own(entries: type[Listed]) -> Hole:
    return lists.choice(entries, own=True, roll=False)


def _giving(state: Exchange, seat: int) -> Iterator[Offer]:
    held, receiver = state.intact_gifts(seat), state.characters[state.receiver_from(seat)]
    why = "Pick only unspoilt presents that you hold. The one that you pass on cannot be ruined."
    possession = (
        OneOf((False,), "Your prized possession is already ruined.")
        if seat in state.bereft
        else flag(0.35)
    )
    ruins = SomeOf(OneOf(held, why), 0, len(held), why)
    give = partial(Offer, presents.GiveGift, ruins_possession=possession, ruins=ruins)
    prized = f"You prize {state.characters[seat].possession.label}. Is this the end of it?"
    yield (
        give(gift=free(Line), regift=None)
        .labelled(f"Give {receiver.name} a gift")
        .asking(
            gift=f"{receiver.name} loves {receiver.love.label}. What do you give them?",
            ruins_possession=prized,
        )
    )
    yield (
        give(gift=None, regift=OneOf(held, why))
        .where(lambda giving: giving.regift not in giving.ruins, why)
        .labelled(f"Pass a present on to {receiver.name}")
        .described(
            "Give away a present that you were given. Make it cost you even more than it cost them."
        )
        .asking(ruins_possession=prized)
        .weighing(0.2)
    )

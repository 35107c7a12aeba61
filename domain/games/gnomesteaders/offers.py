from collections.abc import Iterator
from functools import partial

from domain.core import Offer, OneOf, Text, flag, listing, seat_in
from domain.games.gnomesteaders import gnomes, problems, stress
from domain.games.gnomesteaders.lists import (
    FIELDS,
    METHODS,
    STRESS,
    THEMES,
    Conflict,
    Occupation,
    Season,
    result_for,
)
from domain.games.gnomesteaders.state import HIGHEST, RELAPSE, SUCCESS, Gnome, Homestead, Phase
from domain.mechanics import lists


def offers(state: Homestead, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.SETUP if seat not in state.gnomes:
            taken = [gnome.occupation for gnome in state.gnomes.values()]
            vacant = {
                each: f"{each.label}: {FIELDS[each]}" for each in Occupation if each not in taken
            }
            yield Offer(
                gnomes.CreateCharacter,
                occupation=OneOf(vacant, "Another gnome has that occupation."),
                season=OneOf(Season, labels=_with_methods),
            )
        case Phase.CHAPTER if seat == state.turn:
            yield from _holding_the_die(state, seat)
        case Phase.INTERLUDE:
            yield from _recovering(state, seat)
        case Phase.FAREWELLS if seat == state.turn:
            yield Offer(
                gnomes.SayFarewell, stays=flag(0.7, labels={True: "I stay", False: "I move on"})
            )


def _holding_the_die(state: Homestead, seat: int) -> Iterator[Offer]:
    gnome = state.gnomes[seat]
    if state.problem is None:
        yield Offer(problems.PoseProblem, kind=lists.choice(Conflict, own=True)).asking(
            text=f"{THEMES[state.chapter]} What is the matter?"
        )
    elif state.roll is None:
        why = "Name a season that is not stressed."
        season = OneOf(
            gnome.unstressed,
            why,
            labels=_with_methods,
            hints=partial(_risk, gnome),
            lean={gnome.season: 3},
        )
        yield Offer(problems.FaceProblem, season=season if gnome.unstressed else None)
    else:
        outcome = result_for(state.roll.total, "you")
        yield Offer(problems.TellAftermath).asking(text=f"The roll means {outcome}. What happens?")
        if seat not in state.boosted and state.roll.total < HIGHEST:
            boost = Offer(problems.BoostRoll).labelled(f"Add 1 for {FIELDS[gnome.occupation]}")
            gain = result_for(state.roll.total + 1, "you")
            boost = boost.described(f"{boost.description} That would make it {gain}.")
            yield boost.weighing(3 if state.roll.total + 1 == SUCCESS else 0.1)


def _recovering(state: Homestead, seat: int) -> Iterator[Offer]:
    if recovery := state.recoveries.get(seat):
        if recovery.die == RELAPSE:
            yield Offer(
                stress.TakeStress,
                season=OneOf(
                    state.gnomes[seat].unstressed,
                    "That season is already stressed.",
                    labels=_with_stress,
                ),
            )
    elif tries := state.tries.get(seat):
        yield Offer(
            stress.WorkThrough,
            season=OneOf(tries, "You have no try left for that season.", labels=_with_stress),
            companion=seat_in(state.others(seat), "Your companion is another player’s gnome."),
        )
        yield Offer(stress.SkipRecovery)
    needy = (
        other
        for other, each in state.recoveries.items()
        if each.companion == seat and each.die != RELAPSE
    )
    yield Offer(stress.GiveHelp, seat=seat_in(needy, "That gnome is not waiting for your help."))


def _with_methods(season: Season) -> Text:
    return f"{season}: {listing(METHODS[season], 'or')}"


def _with_stress(season: Season) -> Text:
    return f"{STRESS[season]} ({season})"


def _risk(gnome: Gnome, season: Season) -> Text:
    if season is gnome.season and not gnome.has_stumbled:
        return "your own season, so failing brings no Stress this once"
    return f"failing brings {STRESS[season]}"

"""Who may do what, and when."""

from collections.abc import Iterator
from string import ascii_uppercase

from domain.core import Offer, OneOf, seat_in, who
from domain.games.absolution_in_brass import forgiveness, marching, shards
from domain.games.absolution_in_brass.lists import ECHOES, LANDSCAPES, Fuel
from domain.games.absolution_in_brass.state import Absolution, Phase


def offers(state: Absolution, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.SETUP if seat not in state.band:
            letter = OneOf(ascii_uppercase, "An initial is one letter, from A to Z.")
            fuel = OneOf(Fuel, hints=lambda each: f"the Choir might imitate it with {ECHOES[each]}")
            yield Offer(marching.CreateCharacter, initial=letter, fuel=fuel)
        case Phase.FIRST_SHARD if not state.ballots:
            first = OneOf(
                state.next_shards, "The march begins at a Proximal Shard.", hints=LANDSCAPES
            )
            yield Offer(marching.ProposeStart, shard=first, wronged=seat_in(state.everyone))
        case Phase.ARRIVAL if seat == state.here.wronged:
            yield Offer(shards.DescribeShard)
        case Phase.MEMORIES if seat in state.yet_to_confess:
            wronged = who(state.here.wronged)
            yield Offer(shards.Confess).asking(
                meant_it=f"You once hurt {wronged}. Did you mean to?",
                detail=f"Which detail of the place that {wronged} described can you not bear?",
                memory=f"It brings back a memory. How did you hurt or betray {wronged}?",
            )
        case Phase.CENSURE if seat == state.here.wronged:
            why = (
                "Censure someone else. When the Shards are running out, it must be one who has"
                " never been Wronged."
            )
            intent = {
                each: "meant it" if meant else "did not mean it"
                for each, meant in state.here.meant_it.items()
            }
            yield Offer(shards.Censure, seat=seat_in(state.open_to_censure, why, hints=intent))
        case Phase.SACRIFICE if seat == state.here.censured:
            yield Offer(shards.Sacrifice)
        case Phase.CAMP:
            yield from _in_camp(state, seat)
        case Phase.BATTLE if seat == state.pleader and not state.ballots:
            yield Offer(forgiveness.AskForgiveness)
        case Phase.FATES if seat not in state.fates_told:
            if state.is_freed(seat):
                yield Offer(forgiveness.TellFate, sensation=None).labelled("Remember a joy")
            else:
                yield Offer(forgiveness.TellFate, joy=None).labelled("Tell your last sensation")


def _in_camp(state: Absolution, seat: int) -> Iterator[Offer]:
    if seat in state.yet_to_camp:
        yield Offer(marching.MakeCamp)
    yield Offer(marching.OfferHelp, seat=seat_in(state.others(seat), "Help is for someone else."))
    if state.ballots:
        return
    if not state.never_wronged and state.next_shards and state.here.longer_march is None:
        yield Offer(marching.ProposeLongerMarch)
    if seat == state.here.censured and not state.yet_to_camp:
        if state.is_bound_for_battle:
            yield Offer(marching.MarchToBattle)
        else:
            why = "The second Shard is Medial, later ones are Distal, and none is crossed twice."
            yield Offer(marching.ChooseShard, shard=OneOf(state.next_shards, why, hints=LANDSCAPES))

"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import GAME_MASTER, ForEach, Line, Offer, count, free
from domain.core.holes import Between, OneOf, optional, seat_in
from domain.games.hammer_of_the_earth import obstacles, planning, reckoning, resting
from domain.games.hammer_of_the_earth.lists import USES, Faction, about_faction
from domain.games.hammer_of_the_earth.state import Expedition, Outrider, Phase, Price

MOST_OBSTACLES = 200
_USUAL_OBSTACLES_EACH = 8
_USUAL_LONGEST_REST = 3


def offers(state: Expedition, seat: int) -> Iterator[Offer]:
    if seat == GAME_MASTER:
        yield from _navigator(state)
    elif state.phase is Phase.OUTRIDERS and seat not in state.outriders:
        others = seat_in(other for other in state.players if other != seat)
        why = "Give a tie to each of the other Outriders."
        faction = OneOf(Faction, hints=about_faction)
        yield Offer(planning.CreateOutrider, faction=faction, ties=ForEach(others, free(Line), why))
    elif seat in state.living:
        yield from _outrider(state, seat)
    if state.phase is Phase.RECKONING and seat not in state.reflected:
        yield Offer(reckoning.Reflect)


def _navigator(state: Expedition) -> Iterator[Offer]:
    if state.phase is Phase.PLANNING and state.chosen:
        yield Offer(planning.RollResponsibility)
    elif state.phase is Phase.PLANNING:
        why = "Choose one of the three opportunities that were divined."
        yield Offer(planning.ChooseOpportunity, opportunity=OneOf(state.divined, why))
    elif _is_between_obstacles(state):
        living = seat_in(state.living, "Only a living Outrider can face an obstacle.")
        if len(state.legs) < MOST_OBSTACLES:
            yield Offer(obstacles.PoseObstacle, facing=optional(living, usually=0.3))
        if state.legs:
            is_due = len(state.legs) >= _USUAL_OBSTACLES_EACH * len(state.outriders)
            yield Offer(reckoning.DeliverFuel).weighing(20 if is_due else 0.001)
    elif state.phase is Phase.RECKONING:
        yield Offer(reckoning.EndGame)


def _outrider(state: Expedition, seat: int) -> Iterator[Offer]:
    outrider = state.outriders[seat]
    if state.phase is Phase.PLANNING and state.chosen:
        yield Offer(planning.Volunteer)
    elif state.phase is Phase.RESTING and seat in state.yet_to_bid:
        yield _bid(outrider, state.hours)
    elif state.attempt:
        if state.attempt.seat == seat:
            lose = f"Lose {count(state.attempt.delay, 'Hour')}"
            accept = Offer(obstacles.AcceptRoll).labelled(lose)
            is_fatal = state.attempt.delay > state.hours
            yield (
                accept.described("That is more time than you have. The city will die.")
                if is_fatal
                else accept
            )
            yield _reroll(outrider.price)
    elif state.obstacle:
        if state.obstacle.facing in (None, seat):
            yield _face(outrider)
    elif _is_between_obstacles(state) and state.may_rest:
        weariness = max(outrider.marks.values()) if state.hours else 0
        yield Offer(resting.ProposeRest).weighing(0.001 + 0.04 * weariness**2)


def _is_between_obstacles(state: Expedition) -> bool:
    return state.phase is Phase.ROLLING and not state.obstacle and not state.ballots


def _face(outrider: Outrider) -> Offer:
    pools = {
        trait: f"{trait.label} ({count(outrider.pool(trait), 'die', 'dice')})"
        for trait in outrider.marks
    }
    why = "Use Mind, Body, Spirit or your own faction’s trait."
    # Examples fall back on the traits that they have used before, as a character's habits do.
    habits = {trait: outrider.pool(trait) for trait in pools}
    hints = {
        trait: f"{USES[trait]}; {1 - (5 / 6) ** outrider.pool(trait):.0%} risk of delay"
        for trait in pools
    }
    return Offer(obstacles.FaceObstacle, trait=OneOf(pools, why, hints=hints, lean=habits))


def _reroll(price: Price) -> Offer:
    why = "A reroll costs an Option while you have one, and your Life after that."
    offer = Offer(obstacles.Reroll, price=OneOf((price,), why))
    offer = offer.labelled(f"Spend {price.label} to reroll")
    if price is Price.OPTION:
        return offer.described("Roll all your 1s again. You have two Options for the whole game.")
    return offer.weighing(0.3).described(
        "Roll all your 1s one last time. Your Outrider dies, whatever the dice show."
    )


def _bid(outrider: Outrider, hours_left: int) -> Offer:
    held = {trait: marks for trait, marks in outrider.marks.items() if marks}
    total = sum(held.values())
    why = f"Bid from 0 to the {count(hours_left, 'Hour')} left."
    hours = Between(0, hours_left, why, usually=(0, min(total, _USUAL_LONGEST_REST)))
    why = "Give a number for each of your marked traits, and for no others."
    marks = ForEach(OneOf(tuple(held)), Between(0, total, usually=(0, 2)), why)
    return (
        Offer(resting.BidRest, hours=hours, marks=marks)
        .where(
            lambda bid: all(bid.marks[trait] <= held[trait] for trait in held),
            "A trait cannot lose more marks than it has.",
        )
        .where(
            lambda bid: sum(bid.marks.values()) == min(bid.hours, total),
            "Clear one mark for each Hour that you bid, or all of them if you have fewer.",
        )
    )

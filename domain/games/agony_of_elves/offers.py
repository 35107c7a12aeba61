from collections.abc import Iterator
from functools import partial

from domain.core import (
    GAME_MASTER,
    Budget,
    Fields,
    Hole,
    Offer,
    OneOf,
    Text,
    optional,
    seat_in,
    sentence,
)
from domain.games.agony_of_elves import journey, trials
from domain.games.agony_of_elves.board import explained
from domain.games.agony_of_elves.lists import (
    FIXED_STATS,
    UNDOINGS,
    Desire,
    Place,
    Possession,
    Role,
    Stat,
)
from domain.games.agony_of_elves.state import (
    MOST_FACTS,
    MOST_FEELINGS,
    STAT_POINTS,
    TARGET,
    Death,
    Elf,
    LostItem,
    Miss,
    NewFact,
    NewFeeling,
    NewStat,
    Phase,
    Quest,
)
from domain.mechanics import lists


def offers(state: Quest, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.SETUP:
        if seat in state.players and seat not in state.elves:
            yield from _creation(state)
    elif state.phase is Phase.INTRODUCTIONS:
        if seat in state.players and seat not in state.introduced:
            yield Offer(journey.Introduce).asking(
                text=(
                    f"Your Desire: {state.elves[seat].desire.label}. What do the others see by the"
                    " fire, and what do you tell them?"
                )
            )
    elif state.owing_downfall is not None:
        if seat == state.owing_downfall:
            doom = UNDOINGS[state.elves[seat].downfall]
            yield Offer(trials.PlayDownfall).asking(
                text=f"You are doomed {doom}. How does it happen?"
            )
    elif state.miss:
        yield from _after_a_miss(state, state.miss, seat)
    elif seat == GAME_MASTER:
        yield from _facilitating(state)
    elif seat in state.living:
        yield Offer(
            trials.RollTest,
            seat=optional(seat_in([seat], "You roll only for your own elf."), usually=0),
            stat=OneOf(Stat, hints=partial(_odds, state.elves[seat])),
        )


def _odds(elf: Elf, stat: Stat) -> Text:
    return (
        f"{sentence(stat.hint or '')}. You have {elf.stats[stat]}, so you need to roll"
        f" {TARGET - elf.stats[stat]}."
    )


def _standing(state: Quest, seat: int) -> Text:
    stats = ", ".join(f"{stat} {points}" for stat, points in state.elves[seat].stats.items())
    return f"{stats}; Grief {state.grief(seat).reading}"


def _creation(state: Quest) -> Iterator[Offer]:
    carried = [elf.item for elf in state.elves.values()]
    item = OneOf((each for each in Possession if each not in carried), "Another elf has that item.")
    desire = lists.choice(
        Desire, taken=state.desires_taken, why="Another elf has that Desire.", own=True
    )
    why = "The company has exactly one Keeper."
    lacks_keeper = all(elf.role is not Role.KEEPER for elf in state.elves.values())
    if lacks_keeper:
        stats = Budget(
            dict.fromkeys(Stat, STAT_POINTS),
            STAT_POINTS,
            f"The Keeper shares out exactly {STAT_POINTS} points.",
        )
        yield Offer(
            journey.CreateCharacter,
            role=OneOf([Role.KEEPER], why, hints=explained),
            item=item,
            desire=desire,
            stats=stats,
        ).labelled("Create the Keeper")
    if not lacks_keeper or len(state.players) - len(state.elves) > 1:
        yield Offer(
            journey.CreateCharacter,
            role=OneOf(list(FIXED_STATS), why, hints=explained),
            item=item,
            desire=desire,
            stats=None,
        )


def _after_a_miss(state: Quest, miss: Miss, seat: int) -> Iterator[Offer]:
    if miss.change is None:
        if seat == GAME_MASTER:
            yield from _changes(state.elves[miss.seat])
    elif seat == miss.seat:
        yield Offer(trials.AcceptChange)
        if seat in state.unbroken:
            yield Offer(trials.CancelChange).weighing(4 if miss.change == Death() else 0.7)


def _changes(elf: Elf) -> Iterator[Offer]:
    works = OneOf({True: "It works, at a price", False: "It fails"})

    def proposal(label: Text, change: Hole, weight: float) -> Offer:
        return (
            Offer(trials.ProposeChange, works=works, change=change).labelled(label).weighing(weight)
        )

    why = f"A changed stat takes another value, from 0 to {STAT_POINTS}."
    for stat, points in elf.stats.items():
        others = [value for value in range(STAT_POINTS + 1) if value != points]
        hints = {n: "a loss" if n < points else "a gain" for n in others}
        value = OneOf(others, why, hints=hints, lean={points - 1: 30})
        change = Fields(NewStat, stat=OneOf([stat], why), value=value)
        label = (
            f"Change their {stat} from {points}"
            if points
            else f"Raise their {stat} from 0, as a hard lesson"
        )
        yield proposal(label, change, 0.3 if points else 0.01)
    if len(elf.facts) < MOST_FACTS:
        yield proposal("Add a fact", Fields(NewFact), 1)
    if len(elf.feelings) < MOST_FEELINGS:
        yield proposal("Add a feeling", Fields(NewFeeling), 1)
    if elf.has_item:
        yield proposal("Take their item", Fields(LostItem), 0.4)
    yield proposal("Propose their death", Fields(Death), 0.12)


def _facilitating(state: Quest) -> Iterator[Offer]:
    yield Offer(
        trials.RollTest,
        seat=seat_in(state.living, "Name a living elf to test.", hints=partial(_standing, state)),
    ).weighing(0.4)
    yield Offer(
        trials.TestGrief,
        seat=seat_in(
            state.unbroken,
            "A dead or Broken elf gains no more Grief.",
            hints=partial(_standing, state),
        ),
    )
    if state.place is Place.WRATH:
        yield Offer(journey.RecoverHeart).weighing(0.7)
        yield (
            Offer(journey.NextScene, text=None)
            .labelled("End the quest without the Heart")
            .described("The last scene closes with the Heart unwon. This ends the game.")
            .weighing(0.2)
        )
        return
    if state.place is Place.CRYPT:
        yield Offer(journey.RecoverHeart).weighing(0.15)
    onward = Offer(journey.NextScene).labelled(f"Move on: {list(Place)[state.scene_number].label}")
    yield onward.weighing(10 if state.place is Place.SHORE else 0.7)

from collections.abc import Iterator

from domain.core import GAME_MASTER, Line, ListOf, Offer, OneOf, Text, free, seat_in
from domain.games.broken_swords import deeds, dungeons, party
from domain.games.broken_swords.lists import Aim, Creature, Manner
from domain.games.broken_swords.state import (
    DUNGEONS,
    TREASURES_WRITTEN,
    Debt,
    Hero,
    March,
    Phase,
    Stance,
)
from domain.mechanics import lists


def offers(state: March, seat: int) -> Iterator[Offer]:
    if seat == GAME_MASTER:
        yield from _for_the_dm(state)
        return
    match state.phase:
        case Phase.TRAITS if seat not in state.heroes:
            yield Offer(
                party.WriteTraits,
                treasure=ListOf(free(Line), TREASURES_WRITTEN, TREASURES_WRITTEN),
            )
        case Phase.HEROES if seat not in state.names:
            yield Offer(party.CreateCharacter)
        case Phase.DUNGEON if seat == state.turn:
            yield from _on_turn(state, seat)
        case Phase.ESCAPE if seat == state.last_roller:
            yield Offer(dungeons.DescribeEscape)
        case Phase.TRAVEL if seat in state.yet_to_answer:
            yield Offer(dungeons.Travel)
        case Phase.EPILOGUES if seat in state.yet_to_answer:
            yield Offer(dungeons.TellEpilogue)


def _for_the_dm(state: March) -> Iterator[Offer]:
    if state.phase is Phase.THREAT and state.threat:
        yield Offer(party.DetailThreat)
    elif state.phase is Phase.THREAT:
        yield Offer(
            party.PickThreat,
            manner=lists.choice(Manner, own=True),
            creature=lists.choice(Creature, own=True),
            aim=lists.choice(Aim, own=True),
        )
    elif state.phase is Phase.THRESHOLD:
        yield Offer(dungeons.OpenDungeon)
    elif state.debt is Debt.PUNISHMENT:
        whole = OneOf(
            state.heroes[state.last_roller].unscarred, "Only an Unscarred Trait can be Scarred."
        )
        yield (
            Offer(deeds.Punish, trait=whole)
            .labelled("Scar one of their Traits")
            .described("The miss spoils a Trait: it will add to desperate acts, not heroic ones.")
        )
        yield (
            Offer(deeds.Punish, trait=None)
            .labelled("Give them an Injury")
            .described("The miss leaves a wound, which makes death likelier in the last dungeon.")
            .weighing(2)
        )


def _stakes(state: March, stance: Stance, bonus: int, hero: Hero) -> Text:
    is_heroic = stance is Stance.HEROIC
    how = "Be bold, adding your Unscarred" if is_heroic else "Scrape through, adding your Scarred"
    cost = "a Scar" if is_heroic and hero.unscarred else "an Injury"
    stakes = (
        f"{how} Traits. 10 or more succeeds, 7 to 9 succeeds for {cost}, and less fails. The DM"
        " then picks a Scar or an Injury for you."
    )
    fatal = hero.injuries - (bonus if state.options.death_check == "total" else 0)
    if state.dungeon == DUNGEONS and fatal >= 2:
        return f"{stakes} If the dice show {fatal} or less, you die."
    return stakes


def _on_turn(state: March, seat: int) -> Iterator[Offer]:
    hero = state.heroes[seat]
    if state.debt is None:
        for stance in Stance:
            act = Offer(deeds.Act, stance=stance).weighing(1 + 2 * hero.bonus(stance))
            bonus = hero.bonus(stance) + hero.rallies
            yield act.labelled(f"Act {stance.label} (two dice + {bonus})").described(
                _stakes(state, stance, bonus, hero)
            )
    elif state.debt is Debt.SCAR:
        due = {n: text for n, text in hero.unscarred.items() if state.marked in (None, n)}
        scar = Offer(
            deeds.ScarTrait,
            trait=OneOf(due, "Scar an Unscarred Trait: the DM’s pick, after a miss."),
        )
        if len(due) == 1:
            [trait] = due.values()
            scar = scar.asking(scar=f"“{trait}” is spoiled. What is it like now?")
        yield scar
    elif state.debt is Debt.LAST_STAND:
        ally = seat_in(state.living, "Only a living ally can be rallied.")
        yield (
            Offer(deeds.LastStand, choice="rally", ally=ally)
            .labelled("Rally an ally")
            .described("Tell how you die. One living ally adds 1 to their next roll.")
        )
        yield (
            Offer(deeds.LastStand, choice="strike", ally=None)
            .labelled("Strike a last blow")
            .described(f"Tell how you die. The Challenge Rating falls by 1, to {state.rating - 1}.")
            .weighing(2)
        )
        yield (
            Offer(deeds.LastStand, choice="neither", ally=None)
            .labelled("Simply fall")
            .described("Tell how you die, with no last gift to the others.")
            .weighing(0.1)
        )

from collections.abc import Iterator

from domain.core import ClockWidget, PromptWidget, Text, Widget, everyone, sentence, sheet, who
from domain.games.broken_swords.state import (
    COSTLY,
    DECISIVE,
    DUNGEONS,
    RATING,
    Debt,
    March,
    Phase,
    Stance,
    dungeon_title,
)
from domain.mechanics import hat

_UNDONE_BY = {Stance.HEROIC: "their own daring", Stance.DESPERATE: "odds that nobody could beat"}


def board(state: March, viewer: int | None) -> Iterator[Widget]:
    in_dungeon = state.phase in (Phase.DUNGEON, Phase.ESCAPE)
    title = dungeon_title(state.dungeon) if in_dungeon else sentence(state.phase.label)
    yield PromptWidget(title, _prompt(state))
    if in_dungeon:
        yield state.clocks[RATING].widget()
    yield from hero_sheets(state)
    if state.threat:
        rows: dict[Text, object] = {"What it is": state.threat}
        if villain := state.villain:
            rows |= {
                "Name": villain.name,
                "Pronouns": villain.pronouns,
                "Motivation": villain.motivation,
                "Power": villain.power,
            }
        yield sheet("The Great Threat", rows)
    yield hat.widget(state, "Treasure pile")


def _prompt(state: March) -> Text:
    match state.phase:
        case Phase.TRAITS:
            return "Each Hero writes five Traits, keeps one, and gives four to the Treasure pile."
        case Phase.HEROES:
            return (
                "Each Hero now holds two Traits. Take a name that suits them, and say who you are."
            )
        case Phase.THREAT if state.threat:
            return "Talk the Great Threat over together. The DM writes down what you decide."
        case Phase.THREAT:
            return "The DM rolls, chooses or invents what menaces the kingdom."
        case Phase.THRESHOLD if state.dungeon + 1 == DUNGEONS:
            return "The Great Threat’s lair is ahead. Picture it together, and the DM opens it."
        case Phase.THRESHOLD:
            return "The DM describes the next dungeon, and the first danger in it."
        case Phase.DUNGEON:
            return _in_dungeon(state)
        case Phase.ESCAPE:
            return f"That was the last danger. {who(state.last_roller)} tells how it is won."
        case Phase.TRAVEL:
            return (
                "Each Hero tells of a wonder on the way. Still to tell:"
                f" {everyone(state.yet_to_answer)}."
            )
        case Phase.EPILOGUES:
            return (
                "The living tell their later years, and the dead their legends. Still to tell:"
                f" {everyone(state.yet_to_answer)}."
            )


def _in_dungeon(state: March) -> Text:
    roller = who(state.last_roller)
    match state.debt:
        case Debt.PUNISHMENT:
            return f"{roller} has missed. The DM gives an Injury, or picks a Trait to Scar."
        case Debt.SCAR:
            return f"{roller} Scars a Trait, by writing what has become of it."
        case Debt.LAST_STAND:
            cause = _UNDONE_BY[state.deeds[-1].stance]
            return f"{roller} is dying, undone by {cause}. They may rally an ally or strike."
    death = " A roll no higher than their Injuries kills." if state.dungeon == DUNGEONS else ""
    return (
        f"{who(state.next_roller)} acts, heroically or desperately. {DECISIVE} or more succeeds,"
        f" and {COSTLY} or more succeeds at a cost.{death}"
    )


def hero_sheets(state: March) -> Iterator[Widget]:
    for seat, hero in sorted(state.heroes.items()):
        rows: dict[Text, object] = {
            "Pronouns": hero.pronouns,
            "Died": hero.died,
            "Bonus": (
                f"heroic +{hero.bonus(Stance.HEROIC)}, desperate +{hero.bonus(Stance.DESPERATE)}"
            ),
        }
        for n, trait in enumerate(hero.traits, start=1):
            if trait.scar:
                rows[f"Trait {n}, Scarred"] = f"{trait.scar} (once {trait.text})"
            else:
                rows[f"Trait {n}"] = trait.text
        rows["Rallied"] = (
            f"+{hero.rallies} to the next roll" if hero.rallies and not state.result else None
        )
        yield sheet(
            who(seat), rows, seat=seat, clocks=(ClockWidget("Injuries", hero.injuries, seat=seat),)
        )

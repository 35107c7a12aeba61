from collections import Counter
from collections.abc import Iterator

from domain.core import PromptWidget, Text, Widget, count, everyone, listing, sheet, who
from domain.games.object_kilo.lists import ANNOYANCES
from domain.games.object_kilo.state import ObjectKilo, Phase

_INDUCTION = PromptWidget(
    "Induction",
    "Welcome to U1A, under Area 12 of the Nevada desert. Do not ask about your clearance:"
    " nobody here can explain it. Your bunk is yours four days a week, and the Friday plane"
    " will return you to your spouse and children in Las Vegas. The grey cube is Object Kilo"
    " (13.3 cm, unbihexium, should not exist). Ignore any talk of the moon and 1971. This one"
    " page is fifty years of findings, and you are not expected to need a second. Your task is"
    " to get through the week. Everyone who stands in your way is played by the Aggravation.",
)


def board(state: ObjectKilo, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state, viewer)
    if state.scene and state.scene.text and _present(state) and not state.quitting:
        yield PromptWidget("How the scene opens", state.scene.text)
    if viewer in state.aggravation:
        yield PromptWidget("For the Aggravation only", _briefing(state))
    for seat, scientist in sorted(state.scientists.items()):
        rows: dict[Text, object] = {
            "Problem at home": scientist.problem,
            "Bad choice at work": scientist.bad_choice,
            "Status": None if scientist.on_site else "has quit",
        }
        yield sheet(who(seat), rows, seat=seat, clocks=(state.boxes(seat).widget(on_sheet=True),))
    if viewer in state.aggravation:
        yield from _behind_the_screen(state)


def personnel_files(state: ObjectKilo) -> Iterator[Widget]:
    for seat, scientist in sorted(state.scientists.items()):
        symptoms = [
            f"{form.label} ({times})" for form, times in Counter(scientist.stress).most_common()
        ]
        rows: dict[Text, object] = {
            "Domestic circumstances": scientist.problem,
            "Cause for concern": scientist.bad_choice,
            "Under observation": count(scientist.scenes, "occasion"),
            "Symptoms noted": listing(symptoms) if symptoms else None,
            "Resignations tendered": scientist.quits or None,
            "Resignations disregarded": scientist.recalls or None,
        }
        yield sheet(f"Personnel file: {who(seat)}", rows, seat=seat)


def _prompt(state: ObjectKilo, viewer: int | None) -> PromptWidget:
    if state.phase is Phase.SETUP:
        return _INDUCTION
    if viewer in state.quitting:
        return PromptWidget(
            "Enough", "That was your last box. Quit, in whatever manner you please."
        )
    if state.quitting:
        return PromptWidget("Something gives", f"The floor belongs to {everyone(state.quitting)}.")
    if viewer in state.away:
        return PromptWidget("Free", "You have quit. Enjoy the peace, while the others carry on.")
    present = _present(state)
    if not state.scene or not present:
        return PromptWidget("The working week", "The Aggravation is about to frame a scene.")
    return PromptWidget(
        f"Scene {state.scene.number}, with {everyone(present)}",
        "Play it out. Whenever the job makes a scientist anxious, angry, paranoid, confused or"
        " frustrated, they check a box.",
    )


def _present(state: ObjectKilo) -> list[int]:
    return [seat for seat in state.scene.cast if seat in state.on_site] if state.scene else []


def _briefing(state: ObjectKilo) -> Text:
    if state.away:
        return (
            f"When you are ready, frame a scene that finds {everyone(state.away)} at work again."
            " Let it be known that the contract holds, and that other postings are much worse."
            " How they got back is never to be explained. Others may have scenes first, and the"
            " game goes on even if everyone is out."
        )
    return (
        "You are everyone else. Pick at their bad choices, let home reach them by telephone, and"
        " keep moving from one to the next. Do not tell them that a fourth box makes them quit,"
        " or that you will then put them straight back."
    )


def _behind_the_screen(state: ObjectKilo) -> Iterator[Widget]:
    notes: dict[Text, object] = {
        "Behind this scene": state.behind_scenes[-1] if state.behind_scenes else None,
        "The lists suggest": state.inspiration,
    }
    notes.update(
        (f"Scenes for {who(seat)}", each.scenes) for seat, each in sorted(state.scientists.items())
    )
    yield sheet("The Aggravation’s notes", notes)
    lists: dict[Text, object] = {
        sphere.label: "; ".join(f"{number}. {entry}" for number, entry in enumerate(entries, 1))
        for sphere, entries in ANNOYANCES.items()
    }
    yield sheet("Annoyances", lists)

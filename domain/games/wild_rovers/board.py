from collections.abc import Iterator

from domain.core import Text, everyone, known, listing, saying, sentence, who
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, sheet
from domain.games.wild_rovers.state import PLAN, Journey, Knack, Phase, Resource, Result
from domain.mechanics import ballot


def board(state: Journey, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.have_written:
        faced = [Item(each.text, "done" if each.overcome else "current") for each in state.trials]
        yield ListWidget("The way home", (*faced, *[Item("Face down")] * state.face_down))
    if state.treats:
        treats: dict[Text, object] = {
            f"Treat {n}": _shown(each) for n, each in enumerate(state.treats, 1)
        }
        yield sheet(f"{who(state.owner)}, the owner", treats, seat=state.owner)
    for seat, dog in sorted(state.dogs.items()):
        tricks = {knack.label: _shown(dog.tricks[knack]) for knack in Knack}
        yield sheet(
            who(seat),
            {"Gender": dog.gender, "Breed": dog.breed, "Look": dog.look, **tricks},
            seat=seat,
        )


def keepsake(state: Journey) -> Iterator[Widget]:
    stops = (
        Item(_stop(state, number), "done" if trial.overcome else "current")
        for number, trial in enumerate(state.trials, 1)
    )
    yield ListWidget("The way home", tuple(stops))
    notice = "FOUND" if state.result == Result.FOUND_HOME else "LOST"
    for seat, dog in sorted(state.dogs.items()):
        poster: dict[Text, object] = {
            "Breed": dog.breed,
            "Look out for": dog.look,
            "Good at": known(dog.tricks[Knack.BEST].text),
            "No good at": known(dog.tricks[Knack.WORST].text),
            "Belongs to": who(state.owner),
        }
        yield sheet(f"{notice}: {dog.name}", poster, seat=seat)


def _stop(state: Journey, number: int) -> Text:
    aids = [f"{who(seat)}’s {knack.label}" for seat, knack in state.tricks_in(number).items()]
    aids += ["a Treat" for treat in state.treats if treat.spent_on == number]
    trial = state.trials[number - 1].text
    return f"{trial}. Met with {listing(aids)}." if aids else f"{trial}."


def _shown(resource: Resource) -> Text:
    if resource.spent_on is not None:
        return f"{resource.text} (used in Trial {resource.spent_on})"
    return f"{resource.text} (secret, unused)" if known(resource.text) else "unused"


def _prompt(state: Journey) -> PromptWidget:
    owner = who(state.owner)
    match state.phase:
        case Phase.CHARACTERS:
            text = f"{owner} is the owner, and everyone else a dog. Tricks and Treats stay secret."
        case Phase.WRITING:
            text = (
                f"A secret Trial is due from {everyone(state.owing_a_trial)}. Go big, and do not"
                " tailor it to your own Tricks."
            )
        case Phase.OPENING:
            text = f"{owner} tells how the dogs went astray."
        case Phase.ON_THE_WAY:
            text = f"The dogs trot on, until {owner} turns up a Trial."
        case Phase.TRIAL:
            return PromptWidget(
                f"Trial {len(state.trials)} of {len(state.have_written)}",
                f"{state.trials[-1].text}. {_at_trial(state)}",
            )
        case Phase.HOMECOMING:
            text = f"There is the gate. {owner} tells the welcome."
    return PromptWidget(sentence(state.phase.label), text)


def _at_trial(state: Journey) -> Text:
    if ballot.find(state, PLAN):
        return saying("The table is judging the plan", state.plan)
    if state.hoarders:
        return f"Time is running short: the plan needs a Trick from {everyone(state.hoarders)}."
    return "Talk out a plan, with at most one Trick from each dog. Then anyone sums it up."

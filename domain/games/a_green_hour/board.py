from collections.abc import Iterator

from domain.core import PromptWidget, Text, Widget, everyone, listing, plain_list, sheet, who
from domain.games.a_green_hour.lists import IMAGES, NAMES, PARTS, asked
from domain.games.a_green_hour.state import HONORABLE, IMPIOUS, THRESHOLD, Phase, Wedding


def board(state: Wedding, viewer: int | None) -> Iterator[Widget]:
    if state.phase is Phase.SETUP:
        yield PromptWidget(
            "The bower",
            "The land is dying, and the temple says that your wedding will make the two of you one"
            " god who can save it. Both Scions have agreed to this match with their whole hearts:"
            " if that premise troubles either player, choose another game. Make your Scions, and"
            " name an old god together.",
        )
        yield plain_list("Temple names to borrow", NAMES)
    elif state.phase is Phase.RECKONING:
        yield PromptWidget("The reckoning", _in_reckoning(state))
    else:
        yield PromptWidget(PARTS[state.part], _in_part(state))
    yield from (_sheet(state, seat) for seat in sorted(state.scions))
    if state.god:
        yield sheet("The old god", {"Name": state.god.name, "Domain": state.god.domain})
    if state.boon:
        yield sheet("The boon", {"Born of the union": state.boon})
    if state.answers:
        yield sheet("What has been told", {each.question: each.text for each in state.answers})


def _in_reckoning(state: Wedding) -> Text:
    if state.owes_boon:
        return "Your union has a child, which will heal the land. Decide together what it is."
    return (
        f"{everyone(state.wavering)} may accept their fate or deny it. One denial frees you both,"
        " and dooms the land."
    )


def _in_part(state: Wedding) -> Text:
    if len(state.meetings) < state.seats:
        return "You have never seen each other before. Out of character, each describe the meeting."
    if state.is_choosing_road:
        return "You are still human, and cannot stay. You flee together only if you both say so."
    if state.prompt:
        return f"{asked(state.prompt)} Talk it over, and either of you answers for both."
    if state.part == 1:
        return (
            "Neither of you will speak to another human again. Play that talk, bringing in your"
            " families and what you see in each other. Then both finish the part."
        )
    return "Linger as long as you like. Then both finish the part."


def _sheet(state: Wedding, seat: int) -> Widget:
    scion = state.scions[seat]
    rows: dict[Text, object] = {
        "Mantle": f"{scion.mantle.label}, the power put on tonight: {IMAGES[scion.mantle]}",
        f"{HONORABLE} means": f"duty and devotion. At {THRESHOLD}, the union bears a boon.",
        f"{IMPIOUS} means": f"doubt and defiance. At {THRESHOLD}, they may deny their fate.",
        "Temptation": scion.temptation,
        "The feud": scion.quarrel,
        "Its cure": scion.mending,
    }
    if meeting := state.meetings.get(seat):
        rows |= {
            "Family tends": meeting.family_tends,
            "Own charge": meeting.duty,
            "What the match will do": meeting.union,
            "Finds beautiful": f"their {listing(meeting.beautiful)}",
            "Is softened by": f"their {listing(meeting.tender)}",
        }
    stats = (each.widget(on_sheet=True) for each in state.clocks.values() if each.seat == seat)
    return sheet(who(seat), rows, seat=seat, clocks=tuple(stats))

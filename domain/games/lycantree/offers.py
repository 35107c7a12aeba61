"""What may be written, and when."""

from collections.abc import Iterator
from itertools import groupby

from domain.core import Fields, Kind, ListOf, Offer, Passage, free, on_topic
from domain.core.holes import AnyOf, Between, Hole, OneOf, optional
from domain.games.lycantree import entries, family
from domain.games.lycantree.lists import NEAR_KIN, TOPICS, Kinship, Section
from domain.games.lycantree.state import (
    ADULT,
    MOST_OTHER_KIN,
    MOST_RELATIVES,
    OLDEST,
    TREE,
    YOU,
    Entry,
    Lycantree,
    Phase,
    Wolf,
    answers_about,
)
from domain.mechanics import canvas


def offers(state: Lycantree, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.PACK:
        yield _create_pack()
    for _, rolled in groupby(state.untold.items(), key=lambda untold: untold[1].member):
        yield _write_up(state, dict(rolled))
    if state.phase is Phase.MEMBERS:
        for member, wolf in enumerate(state.pack):
            if state.unanswered(member):
                this = OneOf({member: wolf.name}, "That is not a member with a question open.")
                offer = Offer(entries.AnswerPrompt, member=this, **_questions(state, member))
                offer = _not_blank(offer, state, member)
                if member == YOU:
                    yield offer.labelled(f"Write about yourself, {wolf.name}")
                else:
                    yield offer.labelled(f"Write about {wolf.name}")
    elif state.phase is Phase.PACK_STORY and state.unanswered(None):
        yield _not_blank(Offer(entries.AnswerForPack, **_questions(state, None)), state, None)
    closing = Offer(entries.CloseJournal)
    if state.is_complete:
        yield closing
    else:
        yield closing.labelled("Close the journal unfinished").of_kind(Kind.EXTRA).weighing(0.004)
    if len(state.relatives) < MOST_RELATIVES:
        yield Offer(family.AddRelative, age=optional(Between(0, OLDEST, usually=(40, 400))))
    yield (
        canvas.offer(state, seat, TREE)
        .labelled("Draw the tree")
        .described("Sketch your family tree, as a real tree or a diagram. This is optional.")
        .weighing(0.08)
    )
    written = {
        number: f"{state.subject(entry.member)}: {entry.label}"
        for number, entry in enumerate(state.entries)
        if entry.text
    }
    yield Offer(entries.ReviseEntry, entry=OneOf(written, "No such entry has been written."))


def _create_pack() -> Offer:
    def aged(least: int, most: int) -> Hole:
        return Between(ADULT, OLDEST, "Every member is at least 18.", usually=(least, most))

    others = [each for each in Kinship if each not in (Kinship.SELF, Kinship.MATERNAL_PARENT)]
    kinship = OneOf(others, "A pack has one wolf who is you, and one maternal parent.")
    kin = Fields(Wolf, age=aged(30, 300), kinship=kinship)
    offer = Offer(
        family.CreatePack,
        you=Fields(Wolf, age=aged(ADULT, 25), kinship=Kinship.SELF),
        parent=Fields(Wolf, age=aged(90, 200), kinship=Kinship.MATERNAL_PARENT),
        kin=ListOf(kin, 1, MOST_OTHER_KIN, "A pack has three to five members."),
    )
    return offer.where(
        lambda pack: all(wolf.age > pack.you.age for wolf in (pack.parent, *pack.kin)),
        "Every other member is older than you.",
    ).where(
        lambda pack: any(wolf.kinship in NEAR_KIN for wolf in pack.kin),
        "A pack has at least one sibling, aunt or uncle.",
    )


def _questions(state: Lycantree, member: int | None) -> dict[str, Hole]:
    still_open = state.unanswered(member)
    answered = OneOf([None], "That question has its answer. Rewrite the entry to change it.")
    return {
        question.value: optional(free(Passage), usually=0.6) if question in still_open else answered
        for question in TOPICS[answers_about(member)]
    }


def _not_blank(offer: Offer, state: Lycantree, member: int | None) -> Offer:
    questions = state.unanswered(member)
    why = "Answer at least one question."
    return offer.where(lambda answers: any(getattr(answers, each) for each in questions), why)


def _write_up(state: Lycantree, rolled: dict[int, Entry]) -> Offer:
    why = "Tell each of these once, in any order."
    forms = (
        Fields(
            entries.WriteUp,
            entry=OneOf({number: entry.label}, why),
            text=on_topic(Passage, entry.topic),
        ).asking(text=entry.cue)
        for number, entry in rolled.items()
    )
    offer = Offer(entries.TellEvent, write_ups=ListOf(AnyOf(*forms), 1, len(rolled), why))
    offer = offer.where(
        lambda told: len({each.entry for each in told.write_ups}) == len(told.write_ups), why
    )
    first, *_ = rolled.values()
    if first.section is Section.VISIONS:
        return offer.labelled("Write up your visions").described(
            "Write how one or more of the visions will come true."
        )
    return offer.labelled(f"Write up the deeds of {state.subject(first.member)}")

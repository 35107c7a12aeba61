"""An example for each of a seat's offers."""

from random import Random
from typing import Any

from domain.core import Command, Offer, Samples
from domain.core.command import tag_of
from domain.core.examples import ExampleSource
from domain.table.play import TableCommand
from domain.table.session import Session

_TABLE_SAMPLES: Samples = {
    "start.entropy": ("any words of your own",),
    "reveal_entropy.entropy": ("the secret that you committed to",),
    "rename.name": ("Robin",),
    "amend.text": ("Otherwise",),
    "title_chapter.title": ("How it began",),
    "add_epilogue.text": ("Years later, they still speak of it.",),
    "set_pronouns.pronouns": ("they/them",),
    "x_card.topic": ("the part about the hospital",),
    "add_line.topic": ("harm to children", "torture", "cruelty to animals"),
    "add_veil.topic": ("sex", "surgery", "spiders"),
}


def example_of(
    offer: Offer, session: Session, random: Random, *, for_bot: bool = False
) -> Command[Any]:
    """A command that fits the offer, with its prose not yet sealed.

    Bots keep their own count of the sample lines, so that people's moves make them skip none.
    """
    sent = session.sent_by_bots if for_bot else session.sent
    samples = _TABLE_SAMPLES if issubclass(offer.command, TableCommand) else session.rules.samples
    source = ExampleSource(random, samples, tag_of(offer.command), sent[offer.command])
    example: Command[Any] = offer.example(source, "")
    return example

"""What one seat wrote in one event, with the questions that it answered, for amending."""

from collections.abc import Mapping

from domain.core import Value
from domain.table.editing import own_words
from domain.table.history import History
from projections.words import unnumbered


class OwnAnswer(Value, frozen=True):
    """`part` is what `amend` takes. `text` is null once the words have been struck or erased."""

    part: int
    question: str | None
    text: str | None


def own_answers(
    history: History, version: int, seat: int | None, words: Mapping[str, str]
) -> list[OwnAnswer]:
    if seat is None or version > history.version:
        return []
    answers = []
    for part, each in enumerate(own_words(history, version, seat), start=1):
        latest = history.now.table.latest_wording(each.digest)
        text = words.get(unnumbered(latest)) or words.get(latest)
        answers.append(OwnAnswer(part, each.question, text))
    return answers

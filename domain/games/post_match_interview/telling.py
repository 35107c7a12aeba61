"""The story as a transcript of questions and answers."""

from typing import Any

from domain.core import Event, who
from domain.core.telling import Piece, Telling, question
from domain.games.post_match_interview.press_room import AthleteCreated
from domain.games.post_match_interview.questioning import QuestionAsked
from domain.games.post_match_interview.state import Interview


def telling(event: Event[Any], state: Interview) -> Telling | None:
    match event:
        case AthleteCreated():
            athlete = event.athlete
            return (
                f"The sport is {athlete.sport}. Behind the table sits {athlete.name}:"
                f" {athlete.detail}.",
                Piece("prose", f"{who(event.seat)} sums up the match", athlete.outline),
            )
        case QuestionAsked():
            asker, asked = who(event.exchange.reporter), event.exchange.question
            if asked is None:
                return None
            if event.exchange.number is None:
                return question(f"{asker} follows up", asked)
            return question(f"{asker}, {event.outlet}" if event.outlet else asker, asked)
    return None

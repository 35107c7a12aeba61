"""What the tools say besides the text view."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from api.mcp.referee import Refused
from api.mcp.seats import HeldSeat
from domain.core import Guide
from projections.text.fields import FieldNotes
from projections.text.guide import guide_text
from projections.text.quoting import LEGEND, quoted

_FORM = re.compile(r'^\* .*\n\{"type":"(\w+)".*(?:\n  .*)*', re.MULTILINE)
_RECAP_PAGE = 20_000
_LONGEST_NAME = 120

Json = dict[str, Any]


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}-{most}"


def game_line(game: Json) -> str:
    seats = _span(game["min_seats"], game["max_seats"])
    minutes = _span(game["min_minutes"], game["max_minutes"])
    leader = f", seat 0 is the {game['game_master']}" if game["game_master"] else ""
    first = ", a good first game" * game["first_game"]
    facts = f"{seats} seat{'s' * (seats != '1')}{leader}, {minutes} min, {game['genre']}{first}"
    return f"- {game['slug']} ({facts}): {game['summary']}"


def guide_in(game: Json) -> str:
    return f"## The game\n{guide_text(msgspec.convert(game['guide'], Guide))}"


def game_page(game: Json) -> str:
    options = [
        f"- {line}" for line in FieldNotes().of(_with_defaults_in_questions(game["options"]))
    ]
    return "\n".join(
        [
            f"# {game['title']}",
            game_line(game),
            f"Content notes: {', '.join(game['content_notes']) or 'none'}",
            guide_in(game),
            "## How it is played here",
            *(f"- {step}" for step in game["how_to_play"]),
            *(["## Options for create_table, all optional", *options] if options else []),
        ]
    )


def _with_defaults_in_questions(options: Json) -> Json:
    def asked(field: Json) -> Json:
        question = field.get("description") or field["title"]
        default = msgspec.json.encode(field.get("default")).decode()
        return {**field, "description": f"{question} (default {default})"}

    return {"properties": {name: asked(field) for name, field in options["properties"].items()}}


def tables(seats: Iterable[HeldSeat]) -> str:
    lines = [
        f"- {seat.handle}: as {quoted(seat.name, _LONGEST_NAME)}{', over' * seat.is_over}"
        for seat in seats
    ]
    return "\n".join(["## Your tables", *lines]) if lines else "You have no table yet."


def how_to_mend(refused: Refused, command: Json, every_form: str) -> str | None:
    """`every_form` is a text view that explains all the seat's actions. None if this is not one."""
    forms = [form[0] for form in _FORM.finditer(every_form) if form[1] == command.get("type")]
    fault = f"Mend the field {quoted(refused.field, _LONGEST_NAME)}" if refused.field else "Mend it"
    return "\n".join([f"{fault} and call act again. It is offered so:", *forms]) if forms else None


def recap_page(markdown: str, page: int) -> str:
    """The recap mixes players' words with the referee's, so every line of it is quoted."""
    pages: list[list[str]] = []
    room = 0
    for line in filter(str.strip, markdown.splitlines()):
        for piece in _pieces(line):
            if len(piece) > room:
                pages.append([])
                room = _RECAP_PAGE
            pages[-1].append(quoted(piece, _RECAP_PAGE))
            room -= len(piece)
    page = min(page, len(pages))
    more = f" Call recap with page={page + 1} to read on." * (page < len(pages))
    return "\n".join([LEGEND, *pages[page - 1], f"Page {page} of {len(pages)}.{more}"])


def _pieces(line: str) -> Sequence[str]:
    return [line[start : start + _RECAP_PAGE] for start in range(0, len(line), _RECAP_PAGE)]

"""The recap as one HTML page, with no script and no outside resource."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from domain.core import Text
from domain.core.prose import digests_in
from domain.core.widgets import CANVAS_SIDE
from projections.recap import captions, figures
from projections.recap.model import Recap
from projections.recap.typesetting import Quotation, Typesetter, isolated


class _PageTypesetter(Typesetter):
    def __init__(self, recap: Recap, words: Mapping[str, str]) -> None:
        super().__init__(words)
        self._names = set(digests_in([(each.name, each.player) for each in recap.cast]))

    def voices(self, text: Text) -> Iterator[tuple[str, str | None]]:
        """Each run of the text with its CSS class, which is None for the referee's words."""
        for span in self.spans(text):
            if span.digest is None:
                yield span.text, None
            elif span.digest not in self._words:
                yield span.text, "removed"
            else:
                yield span.text, "name" if span.digest in self._names else "words"

    def shortened(self, text: Text, length: int) -> str:
        """A label for a figure, where nothing wraps."""
        label = "".join(span.text for span in self.spans(text))
        return isolated(cut_to(label, length))


def cut_to(label: str, length: int) -> str:
    """Between words where it can be, since half of “Scene 12” would be another scene."""
    if len(label) <= length:
        return label
    whole_words = re.match(rf".{{0,{length - 2}}}[^\s:,;](?=[\s:,;])", label)
    return f"{whole_words[0] if whole_words else label[: length - 1]}…"


def as_html(recap: Recap, words: Mapping[str, str]) -> str:
    return "".join(html_pieces(recap, words))


def html_pieces(recap: Recap, words: Mapping[str, str]) -> Iterator[str]:
    return _template().generate(recap=recap, type=_PageTypesetter(recap, words))


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(captions=captions, figures=figures, CANVAS_SIDE=CANVAS_SIDE)
    environment.tests["quotation"] = lambda block: isinstance(block, Quotation)
    environment.filters["tag"] = lambda widget: widget.__struct_config__.tag
    return environment.get_template("page.html")

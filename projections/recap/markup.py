"""What both styles need to be set as markup that is both HTML and XHTML."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from html import escape
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import markupsafe

from domain.core import Text
from domain.core.prose import digests_in
from domain.core.widgets import CANVAS_SIDE
from projections.recap import captions, figures
from projections.recap.model import Keepsake, TitlePage
from projections.recap.typesetting import Quotation, Typesetter, isolated

if TYPE_CHECKING:
    from jinja2 import Environment


class Section(NamedTuple):
    """`body` is whole elements, and can be read only once."""

    id: str
    kind: str
    heading: Text
    body: Iterable[str]


class Markup(Typesetter):
    style: ClassVar[str]

    def __init__(self, recap: TitlePage, words: Mapping[str, str], names: list[Text]) -> None:
        super().__init__(words)
        self.recap, self._names = recap, set(digests_in(names))

    def sections(self) -> Iterator[Section]:
        raise NotImplementedError

    def typed(self, line: str) -> str:
        """One line of a player's words."""
        return escape(line)

    def line(self, text: Text) -> str:
        """The text on one line, with each person's words isolated from the sentence around them."""
        return "".join(
            f'<bdi class="{self._voice(digest)}">{self.typed(run)}</bdi>' if digest else escape(run)
            for run, digest in self.spans(text)
        )

    def prose(self, text: Text) -> str:
        return "".join(
            "<blockquote>{}</blockquote>".format("\n".join(map(self.typed, block.lines)))
            if isinstance(block, Quotation)
            else f"<p>{self.line(block)}</p>"
            for block in self.blocks(text)
        )

    def shortened(self, text: Text, length: int) -> str:
        """A label for a figure, where nothing wraps."""
        label = "".join(span.text for span in self.spans(text))
        return isolated(cut_to(label, length))

    def keepsakes(self, keepsakes: Iterable[Keepsake]) -> Iterator[Section]:
        macro = self.macros("keepsakes.html").keepsake
        for number, widget in enumerate(keepsakes, 1):
            yield Section(f"keepsake-{number}", "keepsake", widget.title, map(macro, [widget]))

    def macros(self, template: str) -> Any:
        return templates().get_template(template).make_module(self.context)

    @cached_property
    def context(self) -> dict[str, Any]:
        """What a template may use. `line` and `prose` have escaped what they give."""
        return {
            "recap": self.recap,
            "type": self,
            "line": lambda text: markupsafe.Markup(self.line(text)),
            "prose": lambda text: markupsafe.Markup(self.prose(text)),
        }

    def _voice(self, digest: str) -> str:
        if digest not in self._words:
            return "removed"
        return "name" if digest in self._names else "words"


def cut_to(label: str, length: int) -> str:
    """Between words where it can be, since half of “Scene 12” would be another scene."""
    if len(label) <= length:
        return label
    whole_words = re.match(rf".{{0,{length - 2}}}[^\s:,;](?=[\s:,;])", label)
    return f"{whole_words[0] if whole_words else label[: length - 1]}…"


@cache
def templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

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
    environment.filters["tag"] = lambda widget: widget.__struct_config__.tag
    return environment

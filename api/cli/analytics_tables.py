"""A game's analytics, as tables with bars for a terminal."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from projections.analytics.distributions import Distribution
from projections.analytics.fairness import Fairness
from projections.analytics.report import GameAnalytics

_BAR_WIDTH = 24
_SHAPE_WIDTH = 16
_GROUP_BAR = 2 / 3
_LEVELS, _ASCII_LEVELS = " ▁▂▃▄▅▆▇█", " .:-=+*%#"
_VERDICTS = {"too_few": "too few to tell", "consistent": "as chance", "suspect": "suspect"}


def tables_of(document: GameAnalytics, *, ascii_only: bool) -> Group:
    levels = _ASCII_LEVELS if ascii_only else _LEVELS
    numbers = [each for each in document.measures if each.kind == "number"]
    categories = [each for each in document.measures if each.kind == "category"]
    groups = _groups(document, levels)
    tables = [
        _outcomes(document, levels),
        groups,
        _numbers("Length", document.length, levels),
        _numbers("Measure", numbers, levels),
        *(_category(each, levels) for each in categories),
        _chance(document, levels),
    ]
    spaced: list[RenderableType] = []
    for table in tables:
        spaced += ["", table] if table.row_count else []
        if table is groups and document.comparison:
            spaced += ["", _plain(document.comparison.statement, ascii_only=ascii_only)]
    return Group(*spaced)


def _table(title: str | Text, figures: Sequence[str], picture: str = "") -> Table:
    return Table(
        Column(Text.assemble(title), overflow="fold"),
        *(Column(figure, justify="right", no_wrap=True) for figure in figures),
        Column(picture, style="cyan", no_wrap=True, overflow="crop"),
        box=None,
        pad_edge=False,
    )


def _outcomes(document: GameAnalytics, levels: str) -> Table:
    table = _table("Outcome", ("Games", "Share", "95% interval"))
    for each in document.shares:
        share, interval = each.share or 0, f"{each.low:.1%} to {each.high:.1%}"
        table.add_row(each.result, f"{each.count:,}", f"{share:.1%}", interval, _bar(share, levels))
    return table


def _groups(document: GameAnalytics, levels: str) -> Table:
    """Each result that came up, with a line for each group."""
    title = next((each.label for each in document.groupings if each.name == document.by), "")
    table = _table(title, ("Games", "Share", "95% interval"))
    for place, (result, times) in enumerate(document.outcomes.items()):
        if times and document.groups:
            table.add_row(result)
            for group in document.groups:
                each = group.shares[place]
                games, share = f"{each.count:,} of {group.sessions:,}", each.share or 0
                figures = (games, f"{share:.1%}", f"{each.low:.1%} to {each.high:.1%}")
                table.add_row(f"  {group.label}", *figures, _bar(share * _GROUP_BAR, levels))
    return table


def _plain(text: str, *, ascii_only: bool) -> str:
    return text.translate(str.maketrans("“”’", '""\'')) if ascii_only else text


def _named(distribution: Distribution, note: str = "") -> Text:
    """Its name, which `--by` takes, and below that its label, if that says more."""
    name = Text(distribution.name + note)
    if distribution.label.lower() != distribution.name.replace("_", " "):
        name.append(f"\n  {distribution.label}", style="dim")
    return name


def _numbers(title: str, distributions: Sequence[Distribution], levels: str) -> Table:
    table = _table(title, ("Mean", "Min", "Median", "Max"), "Min to max")
    for each in distributions:
        figures = (f"{figure:g}" for figure in (each.min, each.median, each.max))
        name = _named(each, f" (none in {each.missing:,})" if each.missing else "")
        table.add_row(name, f"{each.mean:.2f}", *figures, _shape(list(_columns(each)), levels))
    return table


def _category(distribution: Distribution, levels: str) -> Table:
    table = _table(_named(distribution), ("Times", "Share"))
    counts = [(bin.label, bin.count) for bin in distribution.bins]
    counts += [("(none)", distribution.missing)] if distribution.missing else []
    for label, times in counts:
        share = times / (distribution.count + distribution.missing)
        table.add_row(label, f"{times:,}", f"{share:.1%}", _bar(share, levels))
    return table


def _chance(document: GameAnalytics, levels: str) -> Table:
    table = _table("Chance", ("Draws", "Chi-square", "p", "Verdict"), "Seen / due")
    tests: list[tuple[str, Fairness]] = [(f"d{die.sides}", die) for die in document.dice]
    tests += [("cards and lots", document.cards)] if document.cards else []
    for name, test in tests:
        is_tested = test.p_value is not None
        figures = (f"{test.chi_square:.1f}", f"{test.p_value:.3f}") if is_tested else ("", "")
        ratios = [seen / due for seen, due in zip(test.observed, test.expected, strict=True) if due]
        shape = _shape(ratios, levels) if len(ratios) <= _BAR_WIDTH else ""
        table.add_row(name, f"{test.draws:,}", *figures, _VERDICTS[test.verdict], shape)
    return table


def _columns(distribution: Distribution) -> Iterator[float]:
    """The bins, which differ in width, spread over columns that do not."""
    bins = [
        (bin.low, bin.high, bin.count)
        for bin in distribution.bins
        if bin.low is not None and bin.high is not None
    ]
    is_whole = all(isinstance(end, int) for low, high, _ in bins for end in (low, high))
    step = 1 if is_whole else 0.001
    least, steps = bins[0][0], round((bins[-1][1] - bins[0][0]) / step) + 1
    each = ceil(steps / _SHAPE_WIDTH)
    for first in range(0, steps, each):
        left, right = least + first * step, least + (first + each) * step
        yield sum(
            count * max(0, min(right, high + step) - max(left, low)) / (high + step - low)
            for low, high, count in bins
        )


def _shape(heights: Sequence[float], levels: str) -> str:
    tallest = max(heights)
    return "".join(levels[ceil(round(each / tallest, 6) * (len(levels) - 1))] for each in heights)


def _bar(share: float, levels: str) -> str:
    return levels[-1] * ceil(share * _BAR_WIDTH)

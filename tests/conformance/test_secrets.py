"""Change a secret, and nothing changes for those who may not know it."""

from collections import defaultdict
from random import Random

from domain.core import replace
from domain.core.secret import may_read, rewrite_secrets
from tests.conformance.setups import every_game, setups
from tests.support.table import Table


def secrets_seen(slug, seats, options):
    """Every value that each secret field takes in some other games."""
    values = defaultdict(list)

    def collect(value, _readers, holder, field):
        if value not in values[type(holder), field][-20:]:
            values[type(holder), field].append(value)
        return value

    for seed in (101, 102):
        for state in Table(slug, seats, seed=seed, **options).states():
            rewrite_secrets(state, collect)
    return values


def with_other_secrets(state, viewer, values, random):
    def swap(value, readers, holder, field):
        is_known = readers and may_read(getattr(holder, readers), viewer)
        alike = [
            other
            for other in values[type(holder), field]
            if type(other) is type(value)
            and not (isinstance(value, tuple) and len(other) != len(value))
        ]
        return value if is_known or not alike else random.choice(alike)

    return rewrite_secrets(state, swap)


@every_game
def test_a_view_does_not_depend_on_what_is_hidden_from_it(slug):
    seats, options = setups(slug)[0]
    values, random = secrets_seen(slug, seats, options), Random(0)
    table = Table(slug, seats, **options)
    for state in table.states():
        viewer = random.choice([*range(seats), None])
        changed = with_other_secrets(state, viewer, values, random)
        if changed != state and not state.result:
            expected, real = table.view(viewer), table.session.now
            table.session.now = replace(real, game=changed)
            assert table.view(viewer) == expected
            table.session.now = real

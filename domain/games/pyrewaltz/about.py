from domain.core import About

ABOUT = About(
    slug="pyrewaltz",
    title="Pyrewaltz",
    authors=("Soup",),
    summary="Two rival mech pilots strip each other of steel, then armour, then everything else.",
    min_seats=2,
    max_seats=2,
    min_minutes=60,
    max_minutes=120,
    complexity=4,
    genre="science_fiction",
    tone=("adventurous",),
    format="gmless",
    content_notes=("rivalry", "combat", "romance", "death"),
    keywords=("mecha", "anime", "robots", "duel", "two players", "rivals", "romance"),
    how_to_play=(
        "Each player privately gives seven single words, which name their mech and its finishing"
        " move, and three answers about its pilot. Both sets are then shown, and both players must"
        " be comfortable with them.",
        "A pilot fights as a Mech (d8), then in Armour (d6), then as a Human (d4). A die starts"
        " with one Failure face at the bottom, one Success face at the top and Hesitation between.",
        "Each round rolls both dice. A Success or a Failure that is not tied grows its own zone by"
        " a face, and the pilot who did better tells the exchange. A tie grows both zones of both"
        " pilots, except that the smaller die wins a tie of Successes.",
        "A pilot left with no Hesitation is in Tension, and tells a memory.",
        "When you have no Success left, or your rival has no Failure left, you take their finishing"
        " move and shift down a phase. A Human who must shift dies, and both seats tell epilogues.",
    ),
    rulings=(
        "A face has one result. With no Hesitation left, a growing zone takes a face from the"
        " other zone.",
        "On a tie, a pilot with fewer than two Hesitation faces grows only the zone they rolled, or"
        " Success if they rolled Hesitation.",
        "A tie means equal results, not equal numbers. Both are read before any zone moves.",
        "Each encounter resets both pilots’ zones. The winner keeps their phase.",
        "A pilot shifts once in a round, even if both conditions hold.",
        "If both shift, both finishing moves are called for the phases just fought in, nobody wins,"
        " and the loser of the opening roll sets the next encounter. If only one of them dies of"
        " it, the other wins after all.",
        "A duel has three to five encounters. The epilogue’s first, second and last mean just"
        " that, and the dead answer too.",
        "A memory is owed once for each pilot in each phase. The exchange comes first, then"
        " memories, then the shift. A quip is narration and holds nothing up.",
        "After a no, either player may change some answers or all of them. They are shown at once"
        " and voted on again."
        " Only the agreed answers go in the recap.",
    ),
)

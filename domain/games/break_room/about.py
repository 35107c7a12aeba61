from domain.core import About

ABOUT = About(
    slug="break-room",
    title="Break Room",
    authors=("Alyson Grauer",),
    summary="One employee may leave early today, and everyone has a reason why it should be them.",
    min_seats=3,
    max_seats=8,
    min_minutes=40,
    max_minutes=40,
    complexity=2,
    genre="comedy",
    tone=("funny",),
    format="gmless",
    content_notes=("arguments", "workplace stress"),
    keywords=("comedy", "office", "work", "party", "improv", "timed", "voting", "quick"),
    first_game=True,
    how_to_play=(
        "Agree on a workplace. Each player names an employee and adds one fact about the job.",
        "The employee whose initial is earliest in the alphabet opens: they say how they know a"
        " colleague, who adds a detail and picks the next, until the loop closes. The opener then"
        " settles today’s incident.",
        "Four rounds allow 60, 30, 15 and 5 seconds a turn. Declare a rant, gush, dish or"
        " throwdown, which starts your timer, and plead your case for leaving early.",
        "A throwdown accuses a colleague, who has as long again to reply. The onlookers pick a"
        " winner, and nobody may vote for the loser in that round.",
        "Each round ends with a secret slip for someone other than yourself. All four rounds are"
        " counted together, and whoever has most clocks out with a parting shot.",
        "If the table plays with Greg’s coin, they must flip heads first. Tails hands the coin"
        " down the ranking.",
    ),
    rulings=(
        "A workplace needs every seat’s yes. It may be rolled, chosen or made up.",
        "An initial is a letter from A to Z in either case, and equal ones go by seat order. The"
        " opener speaks first in every round.",
        "Words sent at or after the deadline are refused. A throwdown goes to its vote even if a"
        " side ran out of time. A table that types can make every timer longer when it is opened.",
        "The timer for a rebuttal starts the moment the accusation ends. A pause holds a timer"
        " still, and a rewind into a speech gives it its full length again.",
        "A tied throwdown has no loser. A rebuttal does not use up the accused’s own turn.",
        "A loser still speaks, votes, accuses and can be accused, and keeps the votes of earlier"
        " rounds. Only the next round makes them eligible again.",
        "A seat with nobody to vote for is skipped. No other seat may abstain.",
        "Equal totals are ranked by the votes of round 4, then 3, 2 and 1. Seats still level roll"
        " a die each, highest first, and roll again on a tie.",
        "A seat without a vote is unranked and never gets the coin. If no slip was cast at all,"
        " nobody goes home.",
        "Every action is open in every round, however often it has been used.",
    ),
)

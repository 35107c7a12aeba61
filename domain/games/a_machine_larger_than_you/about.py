from domain.core import About

ABOUT = About(
    slug="a-machine-larger-than-you",
    title="A Machine Larger Than You",
    authors=("Brandon O'Brien",),
    summary="Officers resist a conspiracy in their own army, and the people they love pay for it.",
    min_seats=3,
    max_seats=6,
    min_minutes=60,
    max_minutes=120,
    complexity=3,
    genre="modern",
    tone=("serious",),
    format="game_master",
    content_notes=("oppression", "tragedy", "hope"),
    game_master="game master",
    keywords=("military", "conspiracy", "resistance", "thriller", "drama", "rock paper scissors"),
    how_to_play=(
        "Each player makes an officer with a staff position, five actions that they are not Bad"
        " at, and three Bonds. Two Gears count down each Bond’s safety: from Terror, at 6, and"
        " from Threat, at 5.",
        "The game master opens on an ordinary working day, and lets slip some evidence. After"
        " that, officers say what they want, and the game master frames a scene for one of them.",
        "A Challenge is rock, paper, scissors against the game master, until you have the wins"
        " asked of you or two losses. One loss means a cost. Succeed after a replayed tie, and you"
        " Flourish.",
        "Unmatched wins its ties, Talented turns its first loss into a tie, and Bad needs an extra"
        " win.",
        "The game master turns the Gears as the story demands. A Gear that runs out strikes its"
        " Bond and costs 1 Hope. Visiting a Bond restores 1 Hope, and 1 to each of its Gears.",
        "If Tyranny reaches 20, everyone is broken. Until then the game master may end the story,"
        " and judges whether the officers have stopped the conspiracy. No score decides that.",
    ),
    rulings=(
        "The game master’s number, from 3 to 20, counts wins and not rounds played.",
        "Talented works once in each Challenge, or it could never lose. Its tie is replayed, so it"
        " allows a Flourish. Unmatched replays no ties, so it never Flourishes.",
        "Either side may leave the rest of a Challenge to chance, which throws only"
        " once the other side has thrown.",
        "Tyranny counts up, though a Bond’s Gears count down. The dice set the limits: a Gear"
        " shows at most 6, Hope at most 20 and Tyranny at least 1. Any excess is lost.",
        "A Gear turned down from 1 goes back to 6. A harmed Bond stays in play. One who has fled"
        " or been taken can no longer be visited or turned, and a wish to visit them lapses.",
        "The rulebook does not cover a Hope of 0. Here it breaks the officer for good: their"
        " player only narrates, and their Gears stop. If the last officer breaks, play stops.",
        "Free time is scarce, so an officer must face a Challenge between one visit and the next.",
        "A want stands until its scene is framed, and may be restated between scenes.",
        "Challenges come one at a time, always against the game master. Positions may repeat.",
        "After a Challenge that defies the institution, a Gear or Tyranny must really move before"
        " the scene is cut. A change of Hope is not enough.",
        "The game master may turn the Gears by up to 20 steps at once, which apply in order. An"
        " illegal one refuses the whole"
        " list, and any that come after play has stopped are dropped.",
        "A story has room for 500 Challenges and 100 pieces of evidence. A Challenge still open"
        " after 100 rounds is left to chance.",
    ),
)

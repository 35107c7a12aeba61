from domain.core import About

ABOUT = About(
    slug="unkindness",
    title="Unkindness",
    authors=("James D'Amato",),
    summary="A gang of teenage ravens breaks things and has feelings until two of them grow up.",
    min_seats=3,
    max_seats=6,
    min_minutes=60,
    max_minutes=120,
    complexity=2,
    genre="animals",
    tone=("funny",),
    format="rotating",
    content_notes=("teenage angst", "risky behaviour", "social pressure", "death"),
    keywords=("ravens", "birds", "crows", "teenagers", "mischief", "comedy", "coming of age"),
    first_game=True,
    how_to_play=(
        "Each player makes a raven with Youth 4, Feelings 4, Maturity 0 and a rolled Power. Each"
        " round a new leader sets a goal, and everyone else adds an obstacle.",
        "On your turn, take on an obstacle with Youth or Feelings. A d6 at or under the stat"
        " succeeds, and working in a Power allows one reroll. The leader says when it is over.",
        "Your second failure in a round brings an Emotional Condition: Youth 3, Feelings 5. After a"
        " third you can die, if everyone agrees, and the others each gain 1 Maturity.",
        "Then each raven rants, raves or romances. A rant clears a Condition, and its lesson"
        " matures you both. A rave earns a borrowed Power if the others caw, and Maturity if they"
        " do not. A romance matures the one courted if their caw seems kind, and you if not.",
        "A raven whose Maturity passes both other stats grows up. The first two to do so pair off"
        " for good, and win, in a sense.",
    ),
    rulings=(
        "Growing up takes Maturity strictly above both other stats: 5, or 6 with a Condition. It is"
        " checked after all of a command’s effects, and is permanent.",
        "A lone grown raven plays on unchanged. Among more than two, the pair is the earliest"
        " grown, then the most mature, then first in turn order.",
        "Failures reset each round, and only a kept roll counts. A reroll stands even if worse.",
        "A Condition lasts until it is ranted away, and they do not stack. Only a raven with a"
        " Condition can rant.",
        "Risk lasts until the Mischief ends, and a death needs the consent of that raven’s player.",
        "A dead raven’s player keeps their obstacle, votes and any lead, but takes no turns. They"
        " make a fresh raven when the Mischief ends.",
        "A chorus is more than half of the other players, whose votes are sealed until all are in.",
        "A borrowed Power differs from the raven’s own. Naming it in an attempt spends it, and it"
        " lapses after the next Mischief. A raven’s own Power is unlimited. An attempt names one.",
        "Obstacles stay open after a success, even to their own player. The leader judges"
        " progress.",
        "A failure is described before its Condition is chosen, and then the turn passes.",
        "The first player leads first, and the lead passes to the left.",
        "The gang stays teenage if all agree to stop, or if no pair has grown up in 100 rounds.",
    ),
)

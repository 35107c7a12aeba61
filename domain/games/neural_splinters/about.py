from domain.core import About

ABOUT = About(
    slug="neural-splinters",
    title="Neural Splinters",
    authors=("Pidj Sorensen",),
    summary="The fragments of a broken AI try to do its job with a handful of stock phrases.",
    min_seats=3,
    max_seats=6,
    min_minutes=30,
    max_minutes=180,
    complexity=2,
    genre="modern",
    tone=("serious",),
    format="game_master",
    content_notes=("death", "mental deterioration", "loss of self"),
    game_master="game master",
    keywords=(
        "AI",
        "artificial intelligence",
        "robot",
        "computer",
        "language",
        "identity",
        "science fiction",
    ),
    how_to_play=(
        "Agree on a scenario: what the AI is for, how it broke, and one conceit, or guiding value,"
        " for each fragment. Then everyone writes clauses, the phrases that the AI can say.",
        "Each fragment takes one conceit and one clause. The other clauses are the game master’s"
        " stack.",
        "The game master presents a situation. Fragments answer with all or part of the clauses"
        " they hold, and whoever said most rolls a die.",
        "If no clause will do, improvise from your conceit and roll. A 1 or 2 brings a"
        " complication, on a 3 or 4 the game master steers, and on a 5 or 6 you tell how it works.",
        "Any 6 lets you recover a clause from the stack, picked by the other fragments, or learn a"
        " new one, written by the game master.",
        "The table agrees when the AI has failed, served its purpose or defied it. Then each"
        " fragment keeps or changes its conceit.",
    ),
    rulings=(
        "The printed 3 to 6 players include the game master.",
        "The sample conceits are printed out of order, and are matched to scenarios by their"
        " meaning. Any of them may be used in any scenario, beside your own.",
        "The service never compares your words with a clause, or weighs who said most. Any"
        " fragment that responded may roll, and the first to do so is the acting one.",
        "A situation gets at most one roll, of either kind. The game master may replace one that"
        " has had none.",
        "Clauses are never used up or lost. Improvised words are not a clause. A fragment is known"
        " by its first conceit.",
        "The other fragments settle a recovery by talking, and the first pick stands. With an"
        " empty stack, nothing can be recovered.",
        "No situation opens while a reward is open. Telling a roll’s result never holds up play.",
        "No number of bad rolls ends the game. Anyone may propose an ending once play has begun;"
        " it needs every other seat’s yes, and an open reward then lapses.",
        "The AI can defy its purpose only if it has learned at least one clause.",
        "The brainstorm closes once there are 200 clauses, and a scenario has at most 1,000"
        " situations.",
    ),
)

from domain.core import About

ABOUT = About(
    slug="wild-rovers",
    title="Wild Rovers",
    authors=("Shanna Germain",),
    summary="Lost dogs find their way home by their finest talents and their worst habits.",
    min_seats=4,
    max_seats=8,
    min_minutes=20,
    max_minutes=35,
    complexity=2,
    genre="animals",
    tone=("adventurous",),
    format="gmless",
    content_notes=("family", "hopeful", "sweet", "lost pets"),
    keywords=("dog", "dogs", "pets", "animals", "kids", "cooperative", "cosy", "quick"),
    first_game=True,
    how_to_play=(
        "One player is the owner, with a secret Treat, or two at a table of six or more. Everyone"
        " else is a dog with a secret Best Trick and Worst Trick.",
        "Each dog’s player writes a secret Trial, something that stands between the pack and home."
        " The owner tells how the dogs got lost, and turns up the Trials one at a time.",
        "Talk out a plan for each Trial. Every dog must use each of its Tricks exactly once in the"
        " game, and never both in one Trial.",
        "Anyone sums up the plan. It works if everyone else says so. The owner may spend a Treat"
        " to save a plan that is in doubt.",
        "When the last Trial is behind them, the owner welcomes the dogs home and everyone wins.",
    ),
    rulings=(
        "The owner is the first player, unless the host picks another.",
        "Only dogs write Trials. The host may let the owner add one too.",
        "The owner counts toward the six players that earn a second Treat.",
        "No plan can be proposed while a dog has more unused Tricks than there are Trials still"
        " face down, since the game could not then be won. The board and the refusal name those"
        " dogs.",
        "A Trial can be overcome with no Trick at all.",
        "A rejected plan costs nothing. Tricks already used stay spent, and count for this Trial."
        " No Trick is added during a vote.",
        "A Treat overcomes the Trial without a vote. It needs a plan that is being voted on or has"
        " been rejected. Each works once, and none has to be used.",
        "Nothing checks that a Trial has no bearing on its writer’s own Tricks.",
        "Once the dogs are lost, and while a Trial is unbeaten, the table may agree to give up.",
    ),
)

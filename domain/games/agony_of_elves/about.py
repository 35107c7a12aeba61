from domain.core import About

ABOUT = About(
    slug="agony-of-elves",
    title="The Agony of Elves",
    authors=("Levon Jihanian",),
    summary=(
        "Elves come back to the mortal world for the Heart of the Sun, and Grief wears them down."
    ),
    min_seats=2,
    max_seats=5,
    min_minutes=120,
    max_minutes=240,
    complexity=2,
    genre="fantasy",
    tone=("serious",),
    format="game_master",
    content_notes=("angst", "hope", "loss"),
    game_master="Facilitator",
    keywords=("elves", "quest", "grief", "melancholy", "tragedy", "journey"),
    how_to_play=(
        "Each player makes an elf with a role, a Desire and a treasured item, and a die gives its"
        " Downfall. One elf must be the Keeper, who will carry the Heart home.",
        "The elves present themselves on the Rocky Shore. The Facilitator then leads them through"
        " five more scenes, each with a Trouble rolled for it.",
        "When something is in doubt, test strength, reason or resilience: a d6 plus the stat must"
        " reach 6.",
        "After a miss the Facilitator says whether the action works, and proposes a change to your"
        " sheet. Live with it, or refuse it and mark 1 Grief.",
        "The Facilitator may also test your resilience against Grief itself. With 3 Grief you are"
        " Broken: you act out your Downfall, and can never go home.",
        "The quest ends when the Facilitator judges the Heart won, the last scene passes without"
        " it, or every elf is dead or Broken.",
    ),
    rulings=(
        "The rulebook promises five scenes and lists six. All six are played, with the shore as a"
        " prologue that has no Trouble. A Trouble can come up twice.",
        "Each elf’s Downfall is one d6, rolled again if another elf has it.",
        "There is exactly one Keeper, so the last elf made must take that role if nobody has. Other"
        " roles may repeat. Losing the Keeper does not end the quest.",
        "No two elves have the same listed Desire, unless the host allows it.",
        "Tests begin once every elf has been introduced.",
        "A change moves one stat to any other value from 0 to 4, so a test can always go either"
        " way.",
        "A sheet has room for 50 facts and 50 feelings.",
        "Cancelling voids only the change. The verdict on the action stands.",
        "A missed Grief test changes nothing on the sheet, and its Grief cannot be cancelled.",
        "Death is a change like any other. A dead elf takes no tests, but its player may narrate.",
        "A Broken elf plays on but gains no more Grief, so it cannot cancel a change or face a"
        " Grief test. If it then dies, it counts as dead.",
        "While a miss is unsettled or a Downfall is owed, nobody rolls and no scene ends.",
        "The Heart can be recovered from the fifth scene on. Leaving the sixth without it loses"
        " it.",
    ),
)

from domain.core import About

ABOUT = About(
    slug="it-wants-souls",
    title="It Wants Souls",
    authors=("Quinn Murphy",),
    summary="A family settles into a haunted house, and one player is secretly what haunts it.",
    min_seats=3,
    max_seats=5,
    min_minutes=90,
    max_minutes=120,
    complexity=2,
    genre="horror",
    tone=("disturbing",),
    format="game_master",
    content_notes=("demonic possession",),
    keywords=(
        "horror",
        "haunted house",
        "ghost",
        "demon",
        "hidden role",
        "traitor",
        "dice",
        "family",
    ),
    how_to_play=(
        "One player is told in secret that they are the Outsider. Every player, that one too, makes"
        " a member of the Family with two strengths, a weakness and a fear.",
        "Describe the house and play the first night in it. The Outsider breaks in with a Terror"
        " when it likes, and lays four cards face down. This once, the Family is sure to stand.",
        "Each Family seat then has one scene, either to build the Family up or to discover one of"
        " the Outsider’s cards. The Outsider cuts it short with a Terror.",
        "A Terror rolls one die, or two if it preys on a fear or weakness. Whoever resists rolls"
        " one, and adds 1 for a strength. Losing crosses out the scene’s card, or leaves the"
        " Outsider’s card face down.",
        "In the confrontation the Family rolls a die for each member, uncrossed scene card and"
        " face-up card. The Outsider rolls three, and one for each cross and face-down card. The"
        " higher sum tells the ending.",
    ),
    rulings=(
        "The service picks the Outsider at random, so this game’s master may sit in any seat.",
        "Each character also has a name, so that two children can be told apart.",
        "The Outsider’s character is only cover. It has no scene, adds no die, and can be neither a"
        " target nor the wanted soul. Once unmasked, the seat is called The Outsider.",
        "Before the unmasking, silence is only advised, since enforcing it would expose the seat."
        " For the same reason every seat is asked for the same things on the first night, and the"
        " four cards are sent with the first Terror.",
        "From the unmasking to the confrontation, the Outsider narrates only during a Terror.",
        "The first night needs the house described. Its routines, affections and troubles are"
        " asked of every seat, and then anyone may play the evening on. The Outsider is advised to"
        " hear everyone out, and a bot always does.",
        "An Outsider who rolls for the kind of Terror describes it after the roll. A kind of its"
        " own invention rolls one die.",
        "On a tie both sides roll again with the same dice and bonus, in the confrontation too.",
        "The two dice of a Terror that preys on a fear or weakness are added. A table may choose"
        " to count only the better one.",
        "Only a building scene makes a scene card. A lost Terror crosses out that scene’s card,"
        " whoever resisted.",
        "Scenes go in seat order, with one Terror each. Possession removes nobody from play.",
        "A search names the face-down card that it is after.",
        "The soul claimed is the one on the fourth card. Every card is shown with the ending.",
    ),
)

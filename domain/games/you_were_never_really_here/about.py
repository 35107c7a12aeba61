from domain.core import About

ABOUT = About(
    slug="you-were-never-really-here",
    title="You Were Never Really Here",
    authors=("Ben Chong",),
    summary="Haunted people weave a web of ties, and the loneliest of them proves to be the Ghost.",
    min_seats=3,
    max_seats=5,
    min_minutes=60,
    max_minutes=120,
    complexity=3,
    genre="horror",
    tone=("scary",),
    format="gmless",
    content_notes=("web building", "spooky", "death", "wounds", "loss of control"),
    keywords=("ghost", "horror", "mystery", "surreal", "haunting", "relationships"),
    how_to_play=(
        "Each player makes one of the Haunted, and ties a string, positive or negative, to"
        " another.",
        "Take turns to lead scenes. Roll or pick a prompt, and cast yourself with at least one"
        " person to whom you are tied. Keep it strange, and let each scene uncover something.",
        "The leader ends the scene by tying a new string between two of its cast. Then each other"
        " player ties a string, cuts one, adds a clue or removes one.",
        "After six scenes of Introductions and ten of Escalations, whoever has the fewest strings"
        " turns out to be the Ghost. The others answer three questions about the death, and the"
        " Ghost answers three of its own.",
        "The strings are cut, and each player tells what comes after.",
    ),
    rulings=(
        "The rulebook announces four chapters and prints three. The epilogue is the fourth, and"
        " only the first two have scenes.",
        "A prompt may be rolled or chosen. A crossed-off result is rolled again, and the last"
        " prompt needs no die.",
        "Two people may share any number of strings.",
        "The Ghost’s card takes no strings, and does not count as the leader’s connection.",
        "Players outside the cast still make a move, and you need not be an end of the string that"
        " you tie or cut. Nobody passes.",
        "While anyone at all has only one string, or there is no clue, nothing can be cut or"
        " removed. This is checked at each move. Whether a clue figured in the scene is up to the"
        " player who removes it.",
        "The first player leads first, and the rotation carries on from one chapter to the next.",
        "The least connected has the fewest strings of either kind. A tie goes to whoever is tied"
        " to the fewest people, and then to the lowest roll of a die.",
        "Until the Ghost’s last answer, the table may agree to stop and stay haunted for ever.",
    ),
)

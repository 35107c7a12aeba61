from domain.core import About

ABOUT = About(
    slug="going-dark",
    title="Going Dark",
    authors=("Daniel H. Kwan", "Angus E. Macpherson"),
    summary="A special forces team runs one mission, and then has to account for it.",
    min_seats=2,
    max_seats=5,
    min_minutes=30,
    max_minutes=60,
    complexity=3,
    genre="modern",
    tone=("adventurous",),
    format="game_master",
    content_notes=("espionage", "modern combat", "military"),
    game_master="game master",
    keywords=("spies", "special forces", "mission", "action", "tactical", "dice", "short"),
    how_to_play=(
        "Each player makes an agent, sharing +1, +1, 0 and −1 among four attributes and packing a"
        " weapon, an attachment and a piece of equipment. Anyone writes up the agency. The game"
        " master then rolls or picks the mission.",
        "The game master frames scenes. Agents act in any order by making moves: two dice plus an"
        " attribute. From 10 up it works, from 7 to 9 it works with a catch, and anything lower"
        " brings trouble.",
        "Aid that reaches 7 adds 1 to a teammate’s next move. Interference takes 2 off it.",
        "The game master deals Harm, which strips Plate and then Vigor. An agent with no Vigor"
        " dies.",
        "When the mission is over, the table answers four questions in the debrief. The first two"
        " decide how it goes on the record.",
    ),
    rulings=(
        "The rulebook gives no amounts of Harm and no healing. The game master deals from 1 to 99"
        " at any point in the mission. No roll deals it by itself, and nothing restores it.",
        "The roller picks the attribute where there is a choice, and says whether their gear"
        " applies. A lockpick fits only Apply Training, a computer only a Technical roll, and a"
        " snake cam only an Observation roll. Other gear is story, and never runs out.",
        "Each kind of grenade and lens is its own entry on the list of equipment.",
        "Aid and interference from different agents add up. A second from the same agent replaces"
        " the first. The target’s next move of any kind uses them all, even if the giver has died"
        " since.",
        "Nobody aids or hinders themselves or the dead. Against a non-player character, no number"
        " changes.",
        "There are no rolls outside the listed moves, and none for non-player characters.",
        "The debrief starts by itself when the last agent dies. The dead still narrate and answer,"
        " and may still have met their objective. A later answer replaces an earlier one.",
        "One session is one mission, of at most 1,000 moves.",
    ),
)

from domain.core import About

ABOUT = About(
    slug="absolution-in-brass",
    title="Absolution in Brass",
    authors=("Sharang Biswas",),
    summary="Dead soldiers in brass march to the last battle, hoping to be forgiven on the way.",
    min_seats=3,
    max_seats=4,
    min_minutes=60,
    max_minutes=90,
    complexity=3,
    genre="fantasy",
    tone=("serious",),
    format="rotating",
    content_notes=("emotional", "trauma", "guilt"),
    keywords=("steampunk", "undead", "guilt", "forgiveness", "no dice", "drama"),
    how_to_play=(
        "Each player makes one of the Fused: a corpse rebuilt in brass to serve the Wicked Choir."
        " You knew each other when you were alive. The table agrees where the march begins.",
        "At each Shard of Heaven one of you is the Wronged, and describes the place. Everyone else"
        " confesses a harm that they once did to the Wronged.",
        "The Wronged censures the worst offender, who gets the band across by giving up something"
        " that their body could do. In camp, everyone tells a hardship and may help another.",
        "The Censured is Wronged next, and picks the next Shard. When all have been Wronged, the"
        " band marches to the Final Battle.",
        "There each of you asks the others for forgiveness. Two yeses set you free. Nobody learns"
        " who wins the battle.",
    ),
    rulings=(
        "The table agrees who is Wronged first, along with the first Shard.",
        "The first Shard is Proximal, the second Medial and the rest Distal. No Shard is visited"
        " twice, so a march has five at most.",
        "The Wronged censures freely, until those never yet Wronged are as many as the Shards that"
        " could still come. Then it must be one of them.",
        "Once all have been Wronged, anyone in camp may propose one more Shard, if one remains. It"
        " needs every yes, and is asked once a camp. The band waits for the answer.",
        "Half the band counts the one who asks, so freedom takes two yeses with three seats or"
        " four. Each answer is seen as it is given.",
        "Nobody censures, helps or forgives themselves. Seats may share a fuel or an initial.",
        "An initial is a letter from A to Z. The Fused go by it and by their old occupation.",
        "The rulebook’s Chorus is read as the Choir.",
    ),
)

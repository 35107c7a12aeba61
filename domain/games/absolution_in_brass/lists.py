from domain.core import Listed


class Fuel(Listed):
    BEAUTY = "beauty"
    DISCOVERY = "discovery"
    DIFFICULT_CHOICES = "difficult_choices"
    LABOUR = "labour"
    PEOPLE = "people"


ECHOES = {
    Fuel.BEAUTY: "powdered amber",
    Fuel.DISCOVERY: "the dark of caves, left to ferment",
    Fuel.DIFFICULT_CHOICES: "a priest’s last innocent breath",
    Fuel.LABOUR: "lightning",
    Fuel.PEOPLE: "swarming insects",
}
"""What the Choir has burned in other soldiers, for each fuel."""


class Shard(Listed):
    MIRROR_DEATH = "mirror_death", "The Mirror-Death"
    HALF_SMILE = "half_smile", "The Half-Smile"
    FOUNTAIN_FERMENT = "fountain_ferment", "The Fountain-Ferment"
    BEAUTY_THAT_WAS = "beauty_that_was", "The Beauty-That-Was"
    NEVER_VILLAGE = "never_village", "Never-Village"
    HARDENED_GARDEN = "hardened_garden", "The Hardened Garden"
    SHRILL_UNREST = "shrill_unrest", "The Shrill Unrest"
    FALLEN_SCALES = "fallen_scales", "The Fallen Scales"
    SILENCE = "silence", "Silence"


PROXIMAL = (Shard.MIRROR_DEATH, Shard.HALF_SMILE, Shard.FOUNTAIN_FERMENT)
MEDIAL = (Shard.BEAUTY_THAT_WAS, Shard.NEVER_VILLAGE, Shard.HARDENED_GARDEN)
DISTAL = (Shard.SHRILL_UNREST, Shard.FALLEN_SCALES, Shard.SILENCE)

LANDSCAPES = {
    Shard.MIRROR_DEATH: (
        "You meet yourself at every step in this fog. Trust neither your nose nor the"
        " broken-winged shapes that keep pace with you."
    ),
    Shard.HALF_SMILE: (
        "These trees caught fire when a piece of the moon fell among them. It lies there"
        " still, and they have never finished burning."
    ),
    Shard.FOUNTAIN_FERMENT: (
        "You smell the cheese a day before you see the fountain: timber, tall as a cathedral,"
        " and never without its specks of birds."
    ),
    Shard.BEAUTY_THAT_WAS: (
        "To cross the ravine you must walk the length of a stone giantess. Mind your footing,"
        " for she has been cut all over, and bleeds wine."
    ),
    Shard.NEVER_VILLAGE: (
        "You could put a finger through any house here. Somebody has drawn on the paper all"
        " that you feared when you were small."
    ),
    Shard.HARDENED_GARDEN: (
        "Who would freeze so much honey, and then measure and saw it so exactly? The pattern"
        " is better not looked at for long."
    ),
    Shard.SHRILL_UNREST: (
        "The way goes underground, and forks, and forks again. That chattering is the"
        " colours, and they are hungry."
    ),
    Shard.FALLEN_SCALES: (
        "Nobody could learn what all these wheels are for. Lay a hand on one, and you feel it"
        " pining for someone who never cared."
    ),
    Shard.SILENCE: (
        "There is nothing here but white marble underfoot, to every horizon. Blasphemies come"
        " here when they die, and do not rest."
    ),
}

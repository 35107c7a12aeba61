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
    Shard.MIRROR_DEATH: "Mist gives back your face. Ragged-winged shapes move in it, and nothing"
    " smells as it should.",
    Shard.HALF_SMILE: "A splinter of the moon lies among trees that never finish burning.",
    Shard.FOUNTAIN_FERMENT: "Very small birds pick at the rancid cheese that crusts a towering"
    " fountain of timber.",
    Shard.BEAUTY_THAT_WAS: "The only bridge across the ravine is a giantess turned to stone, and"
    " her countless wounds run with wine.",
    Shard.NEVER_VILLAGE: "The houses are paper, and every wall is scrawled with what children"
    " dread in the night.",
    Shard.HARDENED_GARDEN: "Honey, frozen hard, stands in blocks too exact for comfort.",
    Shard.SHRILL_UNREST: "Tunnel opens on tunnel. The colours here eat meat, and never stop"
    " chattering.",
    Shard.FALLEN_SCALES: "An engine past all understanding trembles, murmuring of love that was"
    " never returned.",
    Shard.SILENCE: "Polished white marble runs to the horizon, and dead blasphemies haunt it.",
}

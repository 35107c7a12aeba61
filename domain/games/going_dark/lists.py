"""The rulebook's lists, in printed order."""

from domain.core import Listed


class Attribute(Listed):
    COMBAT = "combat", "Combat", "force"
    OBSERVATION = "observation", "Observation", "sharp eyes"
    TECHNICAL = "technical", "Technical", "tradecraft"
    INTERPERSONAL = "interpersonal", "Interpersonal", "talk"


class Move(Listed):
    ENGAGE = (
        "engage",
        "Engage",
        "End a threat, by force or talk. On 7 to 9 you only flush it out.",
    )
    EVASION = (
        "evasion",
        "Evasion",
        "Stay unseen or unhurt. On 7 to 9 the enemy learns something.",
    )
    APPLY_TRAINING = (
        "apply_training",
        "Apply Training",
        "Get past an obstacle. On 7 to 9 you may be noticed.",
    )
    AID = "aid", "Aid", "A teammate’s next move gets +1."
    INTERFERE = (
        "interfere",
        "Interfere",
        "An enemy is foiled, or a teammate gets −2.",
    )

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        if self is Move.ENGAGE:
            return Attribute.COMBAT, Attribute.INTERPERSONAL
        return (Attribute.TECHNICAL,) if self is Move.APPLY_TRAINING else tuple(Attribute)


class Weapon(Listed):
    ASSAULT_RIFLE = "assault_rifle", "assault rifle (automatic, for middle distances)"
    SNIPER_RIFLE = "sniper_rifle", "sniper rifle (for long distances)"
    SHOTGUN = "shotgun", "shotgun (close in, and opens doors)"
    SUBMACHINE_GUN = "submachine_gun", "submachine gun (compact, for middle distances)"
    LIGHT_MACHINE_GUN = "light_machine_gun", "light machine gun (heavy, seldom reloaded)"
    PISTOL = "pistol", "pistol (compact, close in)"


class Attachment(Listed):
    SIGHT = "sight", "sight (reaches further)"
    SUPPRESSOR = "suppressor", "suppressor (fires unheard)"
    FLASHLIGHT = "flashlight", "flashlight (dazzles, making an opening)"
    HIGH_CALIBRE_ROUNDS = (
        "high_calibre_rounds",
        "high-calibre rounds (pierce armour and thin walls)",
    )


class Equipment(Listed):
    STUN_GRENADE = "stun_grenade"
    LETHAL_GRENADE = "lethal_grenade"
    SMOKE_GRENADE = "smoke_grenade"
    EMP_GRENADE = "emp_grenade", "EMP grenade"
    LOCKPICK = "lockpick"
    COMPUTER = "computer"
    NIGHT_LENS = "night_lens", "night-vision lens"
    THERMAL_LENS = "thermal_lens"
    BREACHING_TOOLS = "breaching_tools"
    SNAKE_CAM = "snake_cam"
    BODY_ARMOUR = "body_armour"

    def fits(self, move: Move, attribute: Attribute) -> bool:
        """Whether it can add to this roll. The roller judges whether the story bears that out."""
        return (
            (self is Equipment.LOCKPICK and move is Move.APPLY_TRAINING)
            or (self is Equipment.COMPUTER and attribute is Attribute.TECHNICAL)
            or (self is Equipment.SNAKE_CAM and attribute is Attribute.OBSERVATION)
        )


GEAR_USES = {
    Equipment.STUN_GRENADE: "a room dazed and unharmed",
    Equipment.LETHAL_GRENADE: "a deadly blast, which spares no bystander",
    Equipment.SMOKE_GRENADE: "cover to move behind",
    Equipment.EMP_GRENADE: "a pulse that kills electronics",
    Equipment.NIGHT_LENS: "sight in the dark",
    Equipment.THERMAL_LENS: "sight of anything warm",
    Equipment.LOCKPICK: "+1 to Apply Training on a lock",
    Equipment.COMPUTER: "+1 to a Technical roll about security",
    Equipment.SNAKE_CAM: "+1 to Observation from cover",
    Equipment.BREACHING_TOOLS: "a way through any wall, floor or door",
    Equipment.BODY_ARMOUR: "a fourth point of Plate",
}


class Era(Listed):
    RECENT_PAST = "recent_past", "the recent past"
    CONTEMPORARY = "contemporary", "the present day"
    NEAR_FUTURE = "near_future", "the near future"
    FUTURE = "future", "the future"


class Specialization(Listed):
    FIRST_RESPONSE = "first_response"
    SECURITY = "security"
    ASSASSINATION = "assassination"
    COVERT_OPERATIONS = "covert_operations"
    COUNTERTERRORISM = "counterterrorism"
    SURVEILLANCE = "surveillance"
    URBAN_WARFARE = "urban_warfare"
    LAW_ENFORCEMENT = "law_enforcement"
    HOSTAGE_RESCUE = "hostage_rescue"


class Objective(Listed):
    HOSTAGES = "hostages", "find the hostages and bring them out"
    INTELLIGENCE = "intelligence", "secure intelligence"
    BOMB = "bomb", "reach a bomb and make it safe"
    ELIMINATE = "eliminate", "identify or eliminate a target"
    PROTECT = "protect", "keep someone important alive"
    RECONNAISSANCE = "reconnaissance", "reconnoitre"


class Location(Listed):
    MALL = "mall", "a shopping mall"
    YACHT = "yacht", "a yacht"
    MUSEUM = "museum", "a museum or campus"
    BASE = "base", "a military base"
    HOME = "home", "a suburban home"
    OFFICE = "office", "an office building"


class Opposition(Listed):
    ROGUE_AGENTS = "rogue_agents", "rogue intelligence agents"
    SYNDICATE = "syndicate", "a criminal syndicate"
    CORPORATION = "corporation", "an ambitious corporation"
    MERCENARIES = "mercenaries", "a private military company"
    TERRORISTS = "terrorists", "domestic terrorists"
    CYBERCRIMINAL = "cybercriminal", "a cybercriminal"


class Question(Listed):
    OBJECTIVE = "objective", "Was the objective met?"
    COLLATERAL = "collateral", "Were bystanders and their property spared?"
    HOMECOMING = "homecoming", "What is it like to go home afterwards?"
    REPERCUSSIONS = "repercussions", "What has the mission set in motion?"

"""The four columns of ideas, each running from ace to king."""

from domain.core import Listed
from domain.mechanics.playing_cards import rank_of


class Specialty(Listed):
    DENTIST = "dentist"
    PODIATRIST = "podiatrist"
    DERMATOLOGIST = "dermatologist"
    SPORTS_MEDICINE = "sports_medicine"
    PSYCHIATRIST = "psychiatrist"
    CARDIOLOGIST = "cardiologist"
    INTERNAL_MEDICINE = "internal_medicine"
    OB_GYN = "ob_gyn", "OB-GYN"
    RADIOLOGIST = "radiologist"
    TRAUMA_SURGEON = "trauma_surgeon"
    PAEDIATRIC_SURGEON = "paediatric_surgeon"
    PLASTIC_SURGEON = "plastic_surgeon"
    NEUROSURGEON = "neurosurgeon"


class Trait(Listed):
    MYSTERIOUS_PAST = "mysterious_past"
    EAGER_TO_LEARN = "eager_to_learn"
    RECKLESS = "reckless"
    ADDICT = "addict"
    NEWBIE = "newbie"
    SEXY = "sexy"
    ODD_TECHNIQUES = "odd_techniques"
    BUMBLING = "bumbling"
    CARING = "caring"
    TIMID = "timid"
    CLOSE_TO_RETIREMENT = "close_to_retirement"
    BRILLIANT = "brilliant"
    FAMOUS = "famous"


class Relationship(Listed):
    FLING = "fling", "just had a fling"
    RELATED = "related"
    FORMER_LOVERS = "former_lovers"
    BITTER_ENEMIES = "bitter_enemies"
    MARRIED = "married"
    BEST_FRIENDS = "best_friends"
    UNREQUITED_LOVE = "unrequited_love"
    JEALOUSY = "jealousy"
    GRANT = "grant", "competing for a grant"
    IN_A_BAND = "in_a_band"
    RESEARCH_PARTNERS = "research_partners"
    DATING = "dating"
    KILLED_THEIR_PATIENT = "killed_their_patient"


class Twist(Listed):
    AMNESIA = "amnesia", "no name, or no memory"
    COMMUNICATION_PROBLEM = "communication_problem"
    UNACCOMPANIED_MINOR = "unaccompanied_minor"
    MYSTERIOUS_ILLNESS = "mysterious_illness"
    PROBLEMATIC_RELATIVES = "problematic_relatives"
    WISE_ELDER = "wise_elder"
    COWORKER = "coworker"
    MONEY_OR_LAW = "money_or_law", "money trouble or legal trouble"
    POSSIBLE_CRIMINAL = "possible_criminal"
    LOVER_OR_RELATIVE = "lover_or_relative", "a former lover, or a relative"
    HYPOCHONDRIAC = "hypochondriac", "a hypochondriac, or after drugs"
    CELEBRITY = "celebrity"
    IMPOSSIBLE_CASE = "impossible_case"


class Column(Listed):
    SPECIALTY = "specialty"
    TRAIT = "trait"
    RELATIONSHIP = "relationship"
    TWIST = "twist"

    @property
    def entries(self) -> list[Listed]:
        tables: tuple[type[Listed], ...] = (Specialty, Trait, Relationship, Twist)
        return list(dict(zip(Column, tables, strict=True))[self])

    def entry_for(self, card: str) -> Listed:
        return self.entries[rank_of(card) - 1]

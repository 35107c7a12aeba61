from domain.core import Listed, Text, Value


class Crew(Listed):
    AMINA = "amina", "Amina"
    BRENT = "brent", "Brent"
    JELANI = "jelani", "Jelani"
    CARLA = "carla", "Carla"


class Dossier(Value, frozen=True):
    """What is printed about one of the crew. A higher status is more senior."""

    job: Text
    status: int
    demeanour: Text
    at_odds_with: Crew
    tension: Text


DOSSIERS = {
    Crew.AMINA: Dossier(
        "diplomat",
        5,
        "arrogant, quick",
        Crew.BRENT,
        "has never had a briefing on time from Brent, and calls it sabotage",
    ),
    Crew.BRENT: Dossier(
        "xenolinguist",
        2,
        "burned-out, overextended",
        Crew.CARLA,
        "found the office searched, and wonders only whom Carla reports to",
    ),
    Crew.JELANI: Dossier(
        "xenoanthropologist",
        2,
        "disempowered, checked-out",
        Crew.AMINA,
        "can neither stand Amina nor do without her, and Amina rubs it in",
    ),
    Crew.CARLA: Dossier(
        "captain",
        4,
        "secretive, aggressive",
        Crew.JELANI,
        "finds that Jelani has plenty to say, except when it matters",
    ),
}


class Mistake(Listed):
    OVERRATING = "overrating", "overrating ourselves"
    NOT_LISTENING = "not_listening"
    UNTRUSTWORTHY = "untrustworthy", "being untrustworthy"
    AGGRESSION = "aggression"

    @property
    def heading(self) -> Text:
        return f"Mistake {list(Mistake).index(self) + 1}: {self.label}"


QUESTIONS = {
    Mistake.OVERRATING: "We took them for paupers. Why were we so sure that they needed us?",
    Mistake.NOT_LISTENING: "We did all the talking. What were they trying to tell us?",
    Mistake.UNTRUSTWORTHY: "We gave them cause to doubt us. Which clever plan turned on us?",
    Mistake.AGGRESSION: "We pushed. At what moment did we know that it could not be taken back?",
}

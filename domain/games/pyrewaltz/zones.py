"""One pilot's die, and how a pair of results moves its zones."""

from domain.core import Listed, Text, Value, listing


class Form(Listed):
    """A pilot's phase, in the order in which they are lost."""

    MECH = "mech", "Mech"
    ARMOR = "armor", "Armour"
    HUMAN = "human", "Human"

    @property
    def sides(self) -> int:
        return {Form.MECH: 8, Form.ARMOR: 6, Form.HUMAN: 4}[self]

    @property
    def beneath(self) -> "Form | None":
        return {Form.MECH: Form.ARMOR, Form.ARMOR: Form.HUMAN}.get(self)


class Zone(Listed):
    FAILURE = "failure", "Failure"
    HESITATION = "hesitation", "Hesitation"
    SUCCESS = "success", "Success"


class Die(Value, frozen=True):
    """A pilot's die: how many of its low faces fail, and how many of its high faces succeed."""

    form: Form = Form.MECH
    failures: int = 1
    successes: int = 1

    @property
    def hesitations(self) -> int:
        return self.form.sides - self.failures - self.successes

    def zone_of(self, face: int) -> Zone:
        if face <= self.failures:
            return Zone.FAILURE
        return Zone.SUCCESS if face > self.form.sides - self.successes else Zone.HESITATION

    def span(self, zone: Zone) -> Text:
        faces = [face for face in range(1, self.form.sides + 1) if self.zone_of(face) is zone]
        return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else listing(faces)

    def advancing(self, zone: Zone) -> "Die":
        taken = 0 if self.hesitations else 1
        if zone is Zone.FAILURE:
            return Die(self.form, self.failures + 1, self.successes - taken)
        return Die(self.form, self.failures - taken, self.successes + 1)

    def advances_on_a_tie(self, rolled: Zone) -> tuple[Zone, ...]:
        if self.hesitations >= 2:
            return Zone.FAILURE, Zone.SUCCESS
        return (Zone.FAILURE if rolled is Zone.FAILURE else Zone.SUCCESS,)


class Roll(Value, frozen=True):
    """What one pilot rolled in a round."""

    face: int
    sides: int
    zone: Zone

    @property
    def standing(self) -> tuple[int, int]:
        """The better result wins a round, and between two Successes the smaller die does."""
        return list(Zone).index(self.zone), -self.sides if self.zone is Zone.SUCCESS else 0


class Opening(Listed):
    """What the winner of a round has to tell."""

    EXPLOIT = "exploit", "How do you use what you know of your rival to corner them?"
    EDGE = "edge", "How do you get the better of this exchange?"
    MISTAKE = "mistake", "What does your rival get wrong?"

    @classmethod
    def between(cls, winner: Roll, loser: Roll) -> "Opening":
        if winner.zone is Zone.HESITATION:
            return cls.MISTAKE
        return cls.EXPLOIT if loser.zone is Zone.FAILURE else cls.EDGE

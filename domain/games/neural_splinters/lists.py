"""The rulebook's sample scenarios and conceits."""

from domain.core import Listed


class Sample(Listed):
    THERAPY = "therapy", "a therapy service by text message"
    GREENHOUSE = "greenhouse", "a greenhouse’s climate control"
    SECURITY = "security", "a security system"


class Conceit(Listed):
    COMPASSION = "compassion", "Compassion"
    CONFIDENTIALITY = "confidentiality", "Confidentiality"
    SWIFT_ACTION = "swift_action", "Swift Action"
    SUSTAINABILITY = "sustainability", "Sustainability"
    PEST_CONTROL = "pest_control", "Pest Control"
    PREPAREDNESS = "preparedness", "Preparedness"
    SURVEILLANCE = "surveillance", "Surveillance"
    PROTECTION = "protection", "Protection"
    HEURISTICS = "heuristics", "Heuristics"


PREMISES = {
    Sample.THERAPY: "It scans messages for key words, then answers, sends advice or finds a human.",
    Sample.GREENHOUSE: "It keeps the plants alive, with whatever machinery it can still reach.",
    Sample.SECURITY: "It spots intruders, raises the alarm and decides what to do about them.",
}
WARNINGS = {
    Sample.THERAPY: "suicide and mental illness",
    Sample.GREENHOUSE: "death",
    Sample.SECURITY: "poverty, violence and biased technology",
}
CONCEITS = {
    Sample.THERAPY: (Conceit.COMPASSION, Conceit.CONFIDENTIALITY, Conceit.SWIFT_ACTION),
    Sample.GREENHOUSE: (Conceit.SUSTAINABILITY, Conceit.PEST_CONTROL, Conceit.PREPAREDNESS),
    Sample.SECURITY: (Conceit.SURVEILLANCE, Conceit.PROTECTION, Conceit.HEURISTICS),
}

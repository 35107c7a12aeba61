"""The prompts. A listed one is labelled with its question."""

from domain.core import Listed


class GatewayPrompt(Listed):
    VIEW = "view", "What lies before me, at the Desert’s edge?"
    REASON = "reason", "What has brought me this far?"
    NEED = "need", "Why is there no way but across?"
    EXPECTATION = "expectation", "What am I sure that the crossing will do?"
    UNFORESEEN = "unforeseen", "What will it do that I cannot foresee?"
    TRAIT = "trait", "I have no name here. What one thing am I known by?"


class JourneyPrompt(Listed):
    SETTING_OUT = "setting_out", "How were my first steps?"
    ON_THE_PATH = "on_the_path", "What lay along my way?"
    OFF_THE_PATH = "off_the_path", "What came of straying?"
    CHANGE = "change", "After which deed was nothing the same?"
    MARVEL = "marvel", "What will I never forget?"
    END = "end", "How did the crossing end?"


class MiragePrompt(Listed):
    FIGURES = "figures", "Who or what stands in it?"
    COLOURS = "colours", "In what colours does it shimmer?"
    SENSES = "senses", "What could you almost touch, or smell?"
    SHARP = "sharp", "What is sharpest?"
    BLURRED = "blurred", "What swims in the heat?"
    FEELING = "feeling", "What does it stir in you?"


GUIDELINES = (
    "Keep what delights you, or serves your Heart.",
    "Try a detail sharper, then hazier, and see which strikes harder.",
    "Make it larger than life, but keep it the same story.",
    "A detail may shine brighter in another place.",
)

"""What the cards show in the traditional deck of 1909, for a table that has none to look at."""

from domain.core import Text
from domain.games.mythology.tarot import ACE, Suit, figure, is_court, rank_of, suit_of

_MAJORS = {
    "Fool": "a traveller with a white rose and a dog, at a cliff’s edge in the sun",
    "Magician": "a robed figure raising a wand over a table of tools, among flowers",
    "High_Priestess": "a seated woman with a scroll, between two pillars, a moon at her feet",
    "Empress": "a woman crowned with stars, in ripe wheat by a forest stream",
    "Emperor": "an old ruler in armour on a stone throne, under bare mountains",
    "Hierophant": "a priest with a staff, blessing two monks between pillars, above crossed keys",
    "Lovers": "a couple in a garden, under an angel and the sun, with a snake in a tree",
    "Chariot": "an armoured driver and two sphinxes, leaving a walled city by a river",
    "Strength_card": "a woman garlanded with flowers, gently closing a lion’s jaws",
    "Hermit": "a cloaked old man with a staff and a lantern, alone on a snowy peak",
    "Wheel_of_Fortune": "a wheel in the clouds, with a sphinx, a snake and winged beasts",
    "Justice_card": "a crowned judge with a sword and scales, seated between pillars",
    "Hanged_Man": "a calm man with a halo, tied by one foot to a living tree",
    "Death_card": "a skeleton with a banner on a white horse, passing a child and a fallen king",
    "Temperance_card": "an angel pouring between two cups, one foot in a pool, by a mountain path",
    "Devil": "a horned beast with a torch, above a chained couple in the dark",
    "Tower": "lightning, a burning tower and two people falling",
    "Star": "a woman kneeling to pour water by a pool, under stars, with a bird in a tree",
    "Moon": "a dog and a wolf howling at the moon, by a path from the water to two towers",
    "Sun": "a child with a banner on a white horse, by a wall of sunflowers",
    "Judgment_card": "an angel’s trumpet calling a family up from their coffins, on the water",
    "World": "a dancer with two wands inside a wreath, among clouds and four creatures",
}
MOTIFS = {
    "Fool": "dog, cliff, sun",
    "Magician": "wand, tools, flowers",
    "High_Priestess": "scroll, pillars, moon",
    "Empress": "crown, wheat, stream",
    "Emperor": "armour, throne, peaks",
    "Hierophant": "priest, staff, keys",
    "Lovers": "couple, garden, angel",
    "Chariot": "armour, city, river",
    "Strength_card": "garland, lion",
    "Hermit": "staff, lantern, snow",
    "Wheel_of_Fortune": "wheel, clouds, beasts",
    "Justice_card": "crown, sword, scales",
    "Hanged_Man": "halo, rope, tree",
    "Death_card": "bones, horse, child",
    "Temperance_card": "angel, cups, pool",
    "Devil": "torch, chains, dark",
    "Tower": "lightning, fire",
    "Star": "pool, stars, bird",
    "Moon": "dog, moon, towers",
    "Sun": "child, horse, flowers",
    "Judgment_card": "angel, coffins, water",
    "World": "dancer, wands, wreath",
}
"""Each Major's picture in brief, so that all 22 can be offered at once."""
_ACE_TO_TEN = {
    Suit.SWORDS: (
        "a hand from a cloud, holding up a crowned sword over mountains",
        "a blindfolded woman balancing two swords, by the sea under the moon",
        "a heart pierced by three blades, in rain and cloud",
        "a knight at rest on a tomb, under a church window",
        "a smirking victor gathering swords, as two losers walk to the shore",
        "a ferryman taking a woman and child over to calmer water",
        "a thief tiptoeing from a camp with an armful of swords",
        "a woman tied and blindfolded among swords, below a castle",
        "someone sitting up in bed in the dark, face in hands",
        "a body on the shore under ten swords, with dawn far off",
    ),
    Suit.WANDS: (
        "a hand from a cloud, holding a sprouting staff above a river and a castle",
        "a lord on his battlements, holding a globe and looking out to sea",
        "a traveller on a cliff, watching ships cross a golden sea",
        "a couple waving flowers under a garland, before a castle",
        "five youths in a scuffle with staves",
        "a wreathed victor on a white horse, in a crowd",
        "one man on a hilltop, beating back six staves",
        "eight staves flying over a river and open fields",
        "a bandaged guard leaning on a staff, before a fence",
        "a man bent under a bundle of staves, trudging to town",
    ),
    Suit.CUPS: (
        "a hand from a cloud, with a dove and a cup that spills into a pool",
        "a couple exchanging cups, under a winged lion’s head",
        "three women dancing among the harvest, cups raised",
        "a sulking youth under a tree, ignoring a cup held out from a cloud",
        "a cloaked mourner over spilled cups, by a river and a bridge",
        "one child giving another flowers, in an old courtyard",
        "a dreamer facing cups in the clouds, with jewels, a tower and a snake",
        "a traveller with a staff, leaving for the mountains under the moon",
        "a contented host, seated before a table of cups",
        "a family under a rainbow, by a cottage and a stream",
    ),
    Suit.PENTACLES: (
        "a hand from a cloud, offering a coin over a garden of flowers",
        "a dancer juggling two coins, while ships ride high waves",
        "a mason showing his work to a monk, among church pillars",
        "a crowned miser clutching his coins, outside a city",
        "two beggars in the snow, passing a lit church window",
        "a merchant with scales, giving coins to two who kneel",
        "a farmer leaning on his hoe, waiting for the crop",
        "a craftsman at his bench with his tools, far from town",
        "a lady with a falcon, at ease in her vineyard",
        "an old man with his dogs and family, under an archway",
    ),
}


def picture(card: str) -> Text:
    """A court card is given as the friend or foe that it stands for."""
    if card in _MAJORS:
        return _MAJORS[card]
    if is_court(card):
        return figure(card)
    rank = rank_of(card)
    return _ACE_TO_TEN[suit_of(card)][0 if rank == ACE else int(rank) - 1]

"""The colours that people expect of classes named water, forest, urban and the like."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Sequence

from rs_deep.classes import default_colour
from rs_deep.text import plain

# Shades for the classes of one kind, and its words in English, Spanish, French and Chinese. The first kind that fits
# counts, so the narrower come first. A word stands for its plural too, and one with a star for all that begin so.
_KINDS = (
    ("#4f9d94 #7fc4b4 #2f7068", "wetland marsh* swamp bog mangrove reed humedal* pantano marisma mangla* marais humide"
     " tourbiere 湿地 沼泽 红树"),
    ("#e8f3fa #c5e3f0", "snow ice glacier nieve hielo glaciar neige glace 雪 冰"),
    ("#f5f5f5 #d9d9e3", "cloud nube nuage 云"),
    ("#33333d #55555f", "shadow shade sombra ombre 阴影"),
    ("#5b2c2c #8a4a3a", "burn* quemad* brule* 火烧 过火"),
    ("#6e6e6e #9a9a9a #4a4a4a", "road street asphalt pavement highway railway parking carretera calle camino asfalto"
     " pavimento route rue voirie asphalte 路 沥青"),
    ("#e8c547 #f2df91 #c99a2e #d9d05a", "crop* agric* farm* arable cultiv* rice paddy wheat corn maize orchard vineyard"
     " arroz trigo maiz culture champ riz* ble verger vigne 耕 农 田 作物"),
    ("#d7301f #f0826e #99241a #c9668a", "urba* built* building city town developed impervious residen* settlement"
     " roof* hous* industr* artificial* ciudad edifi* construi* tejado impermeable bati* ville toit* 城 建 居民 住宅 屋"
     " 不透水 工业"),
    ("#2b7bd6 #6fb3ee #1a4a96 #4fc3dd", "water waterbod* lake river sea ocean pond reservoir canal agua lago rio mar"
     " embalse laguna eau eaux lac riviere fleuve mer etang 水 河 湖 海"),
    ("#9a9b45 #b9b86f", "shrub* scrub* bush* heath* matorral* arbust* lande maquis broussaille 灌"),
    ("#1b6e34 #3f9152 #0f4a26 #5f8a2e", "forest* tree wood woodland conifer* deciduous broadlea* evergreen bosque"
     " arbol* selva foret arbre bois feuillu 林 树 乔木"),
    ("#9bd46a #c3e59a #6fb84a", "grass* meadow pasture herb* lawn rangeland vegeta* pasto pastizal* prad* cesped"
     " hierba prairie pelouse paturage 草 植被"),
    ("#ecd9a8 #d8c08a", "sand beach dune desert sediment* arena playa desierto sable plage 沙"),
    ("#b08a5a #cfb08a #856540", "soil bare* barren rock ground dirt suelo desnud* roca sol nu roche 裸 土壤 岩"),
)  # fmt: skip
_NEGATION = re.compile(r"\b(no|non|not|sin|sans|pas|nonforest)\b|非|无")


def colours_for(names: Sequence[str]) -> list[str]:
    """A different colour for each class: a shade of its kind while there is one, and else a default."""
    shades = [iter(colours.split()) for colours, _ in _KINDS]
    found = [None if (kind := _kind(name)) is None else next(shades[kind], None) for name in names]
    taken = [colour for colour in found if colour]
    spare = (colour for colour in map(default_colour, itertools.count()) if not any(_alike(colour, c) for c in taken))
    return [colour or next(spare) for colour in found]


def _kind(name: str) -> int | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", name)
    text = "".join(c for c in unicodedata.normalize("NFD", plain(spaced)) if not unicodedata.combining(c))
    if _NEGATION.search(text):
        return None
    return next((kind for kind, pattern in enumerate(_PATTERNS) if pattern.search(text)), None)


def _pattern(word: str) -> str:
    if not word.isascii():
        return word
    return rf"\b{word[:-1]}" if word.endswith("*") else rf"\b{word}(e?s)?\b"


def _alike(one: str, other: str) -> bool:
    return sum((a - b) ** 2 for a, b in zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))) < 60**2


_PATTERNS = [re.compile("|".join(map(_pattern, words.split()))) for _, words in _KINDS]

"""What the tokenizer needs to know of each Unicode character."""

import functools
import itertools
import unicodedata
from typing import NamedTuple

import numpy as np

# Character classes. Those up to DIGIT make words.
LOWER, UPPER, UNCASED, DIGIT, IDEOGRAPH, IGNORED, SPACE, PUNCTUATION, SYMBOL = range(9)

_CODE_POINTS = 0x20000
# Elsewhere there are only letters without case, and symbols.
_CASED_OR_PUNCTUATED = (range(0x3040), range(0xFB00, 0x10000), range(0x1D400, 0x1D800))
_WRITTEN_WITHOUT_SPACES = slice(0x3040, 0xD800)
_SKIN_TONES = slice(0x1F3FB, 0x1F400)
_LOOKALIKES = dict(zip("øłđıςʼ‘’`´“”„«»‐‑‒–—―−…", "oldiσ'''''\"\"\"\"\"-------.", strict=True))


class Characters(NamedTuple):
    """Indexed by code point; the last entry stands for all higher ones."""

    kind: np.ndarray
    folded: np.ndarray  # in lower case, without accents, and with plain quotes and dashes


@functools.cache
def characters() -> Characters:
    folded = np.arange(_CODE_POINTS, dtype=np.uint32)
    kind = np.where(np.strings.isalpha(folded.view("U1")), UNCASED, SYMBOL).astype(np.uint8)
    kind[_WRITTEN_WITHOUT_SPACES] = IDEOGRAPH
    kind[_SKIN_TONES] = IGNORED
    codes = list(itertools.chain(*_CASED_OR_PUNCTUATED))
    kind[codes] = [_classify(chr(code)) for code in codes]
    folded[codes] = [ord(_fold(chr(code))) for code in codes]
    return Characters(kind, folded)


def _is_accent(character: str) -> bool:
    return "\u0300" <= character <= "\u036f"


def _classify(character: str) -> int:
    category = unicodedata.category(character)
    if character.isspace() or category == "Cc" or character == "\u200b":
        return SPACE
    if category == "Cf" or _is_accent(character) or "\ufe00" <= character <= "\ufe0f":
        return IGNORED
    if category[0] == "P" or character in "ʼ`´−":
        return PUNCTUATION
    if category[0] in "LM":
        return {"Ll": LOWER, "Lu": UPPER, "Lt": UPPER}.get(category, UNCASED)
    return DIGIT if category == "Nd" else SYMBOL


def _fold(character: str) -> str:
    if character not in _LOOKALIKES and not unicodedata.is_normalized("NFKD", character):
        base, *rest = list(unicodedata.normalize("NFKD", character))
        if all(map(_is_accent, rest)):
            character = base
    character = character.lower()[0]
    return _LOOKALIKES.get(character, character)

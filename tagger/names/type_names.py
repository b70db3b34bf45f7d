"""The ways in which people and labelled corpora spell the four types."""

_SPELLINGS = {
    "PER": ["person"],
    "ORG": ["organization", "organisation", "corporation", "company", "group"],
    "LOC": ["location", "place", "gpe", "geo-loc", "facility"],
    "MISC": ["miscellaneous", "other", "product", "creative-work", "event"],
}
_TYPES = {word: name for name, words in _SPELLINGS.items() for word in (name.lower(), *words)}


def parse_type(written: str) -> str | None:
    return _TYPES.get(written.strip().lower())

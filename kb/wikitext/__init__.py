"""Takes links, templates and first sentences from the wikitext of many pages at once."""

from kb.wikitext.reading import read_wikitext

__all__ = ["read_wikitext"]

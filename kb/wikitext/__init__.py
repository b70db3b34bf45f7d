"""Takes links, templates and first sentences from the wikitext of many pages at once."""

"""Reads MediaWiki XML dumps, a byte range at a time."""

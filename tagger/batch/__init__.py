"""Tagging files: what to do, doing it safely, and telling what was done."""

"""Offline, single-file pages without scripts."""

"""Finds, types and links the names in tweets."""

"""Fits the name model."""

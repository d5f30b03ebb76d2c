"""Counts the coach's tables, and measures him."""

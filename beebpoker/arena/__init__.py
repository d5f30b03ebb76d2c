"""Scripted strategies in the human's seat, measured against the shipped opponents."""

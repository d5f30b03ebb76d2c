"""Solves Draw and Stud for the opponents, attacks them, and measures them."""

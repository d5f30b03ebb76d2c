"""Knock Poker: its rules, its three opponents, and the strategies that test them."""

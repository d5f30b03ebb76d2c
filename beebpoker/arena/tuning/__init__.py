"""Finds the opponents' numbers, and the threshold strategy that does best against them.

`make opponents` and `make exploit` run this. It needs numba.
"""

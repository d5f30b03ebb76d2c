REM What a player or a host may set before RUN. Every part leaves these for the main one,
REM which clears them once read.

REM A positive S% fixes the whole game.
CONST given_seed% = S%
REM The number of hands in a match.
CONST given_match% = N%
CONST LONGEST_MATCH = 99

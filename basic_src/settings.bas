REM The stakes and the names, for every game, its title and the disc's menu.

REM Each player's cash at the start, from 1 to 1666; the ante, from 0 to 99; and in Draw
REM the most that he may bet in one round, from 1 to 999.
CONST DRAW_CASH = 1000
CONST DRAW_ANTE = 0
CONST DRAW_LIMIT = 100

REM With no ante, waiting would be free, so a match of Draw has stakes of its own.
CONST DRAW_MATCH_CASH = 100
CONST DRAW_MATCH_ANTE = 2
CONST DRAW_MATCH_LIMIT = 20

CONST STUD_CASH = 100
CONST STUD_ANTE = 2

REM From 1 to 99. Setting N% before RUN gives a match of another length.
CONST MATCH_HANDS = 20

REM The opponents, clockwise: a capital and up to four small letters.
CONST NAME_1 = "Ada"
CONST NAME_2 = "Bert"
CONST NAME_3 = "Cleo"
CONST NAME_4 = "Dot"
CONST NAME_5 = "Eddie"

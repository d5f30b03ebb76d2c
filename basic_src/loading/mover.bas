REM On a disc machine PAGE is &1900, which leaves too little room. This part runs above the
REM game's memory, loads the main part as low as the disc system allows, gives up the disc,
REM and moves the program down to &E00.

INCLUDE "shared/given.bas"

CONST LOWEST_FOR_DISC = &E00 + DISC_OVERLAP
CONST TOP_POINTER = &12

REM Until it has moved, the program may lie over the start of the art.
PROCcopy(PROGRAM_LIMIT, VARIABLES, DISC_OVERLAP)
OSCLI "LOAD " + MAIN_FILE + " 1100"
*TAPE
PROCcopy(LOWEST_FOR_DISC, &E00, (PROGRAM_LIMIT - &E00))
PROCcopy(VARIABLES, PROGRAM_LIMIT, DISC_OVERLAP)

REM OLD would end this program, so find the other's end by following its lines.
end% = &E00
REPEAT
  end% = end% + end%?3
UNTIL end%?1 > 127
?TOP_POINTER = end% + 2
?(TOP_POINTER + 1) = (end% + 2) DIV 256
PAGE = &E00
RUN

DEF PROCcopy(from%, to%, size%)
  distance% = from% - to%
  FOR address% = to% TO to% + size% - 4 STEP 4 : !address% = address%!distance% : NEXT
ENDPROC

REM Pauses, so that a person can follow the play. They change nothing but the pace.

REM Wait until so many hundredths have passed since the last pause or key.
REM A player who has already pressed his next key is not kept waiting.
SCRATCH delay%
DEF PROCpause(delay%)
  IF ADVAL-1 THEN ENDPROC
  REPEAT
    *FX19
  UNTIL TIME - beat% >= delay% OR ADVAL-1
  beat% = TIME
ENDPROC

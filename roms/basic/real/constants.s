; Written by constants.py.

constants:
ONE = TEMPORARIES + 0
        .byte $81, $00, $00, $00, $00 ; 1
HALF = TEMPORARIES + 1
        .byte $80, $00, $00, $00, $00 ; 0.5
EULER = TEMPORARIES + 2
        .byte $82, $2D, $F8, $54, $58 ; 2.718281828
LN_OF_TWO = TEMPORARIES + 3
        .byte $80, $31, $72, $17, $F8 ; 0.6931471806
LOG_OF_E = TEMPORARIES + 4
        .byte $7F, $5E, $5B, $D8, $AA ; 0.434294482
DEGREES_IN_RADIAN = TEMPORARIES + 5
        .byte $86, $65, $2E, $E0, $D3 ; 57.29577951
RADIANS_IN_DEGREE = TEMPORARIES + 6
        .byte $7B, $0E, $FA, $35, $12 ; 0.01745329252
EIGHTH_TURN = TEMPORARIES + 7
        .byte $80, $49, $0F, $DA, $A2 ; 0.7853981634
QUARTER_TURN = TEMPORARIES + 8
        .byte $81, $49, $0F, $DA, $A2 ; 1.570796327
QUARTER_TURN_HEAD = TEMPORARIES + 9
        .byte $81, $49, $10, $00, $00 ; 1.570800781
QUARTER_TURN_TAIL = TEMPORARIES + 10
        .byte $6F, $95, $77, $7A, $61 ; -4.454455111e-06

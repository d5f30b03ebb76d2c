; A trap hands the machine to Python: an opcode that no 6502 program uses, then a number.
; The numbers are those of Trap in bbc/mos/tables.py.

.macro trap number
        .byte $02, number
.endmacro

.enum
        TRAP_RESUME
        TRAP_RESET
        TRAP_BRK
        TRAP_UNCLAIMED
        TRAP_IRQ
        TRAP_USER
        TRAP_CLI
        TRAP_BYTE
        TRAP_WORD
        TRAP_WRCH
        TRAP_RDCH
        TRAP_FILE
        TRAP_ARGS
        TRAP_BGET
        TRAP_BPUT
        TRAP_GBPB
        TRAP_FIND
        TRAP_FSC
        TRAP_KEY
        TRAP_INS
        TRAP_REM
        TRAP_CNP
        TRAP_RDRM
        TRAP_VDU
        TRAP_EVEN
        TRAP_GSINIT
        TRAP_GSREAD
        TRAP_EXTENDED
        TRAP_START_VDU
        TRAP_FILL
.endenum

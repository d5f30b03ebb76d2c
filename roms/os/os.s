; The operating system ROM: the font, the documented entry points, the default
; vectors, and interrupt entry. The calls themselves are in bbc/mos.

.include "traps.inc"

interrupt_a = $FC               ; A, while an interrupt is served

BRKV  = $202
IRQ1V = $204
CLIV  = $208
BYTEV = $20A
WORDV = $20C
WRCHV = $20E
RDCHV = $210
FILEV = $212
ARGSV = $214
BGETV = $216
BPUTV = $218
GBPBV = $21A
FINDV = $21C

BREAK_FLAG = $10
LINE_FEED  = 10
RETURN     = 13


.segment "FONT"

        .incbin "font.bin"


.segment "CODE"

; A routine that is wholly in Python. Its registers are as the call documents.
.macro routine name, number
name:   trap number
        rts
.endmacro

        routine user, TRAP_USER
        routine command_line, TRAP_CLI
        routine byte_call, TRAP_BYTE
        routine word_call, TRAP_WORD
        routine read_character, TRAP_RDCH
        routine whole_file, TRAP_FILE
        routine file_arguments, TRAP_ARGS
        routine get_byte, TRAP_BGET
        routine put_byte, TRAP_BPUT
        routine transfer_bytes, TRAP_GBPB
        routine open_or_close, TRAP_FIND
        routine filing_control, TRAP_FSC
        routine keyboard, TRAP_KEY
        routine insert, TRAP_INS
        routine remove, TRAP_REM
        routine count_or_purge, TRAP_CNP
        routine read_rom, TRAP_RDRM
        routine vdu_character, TRAP_VDU
        routine raise_event, TRAP_EVEN
        routine start_string, TRAP_GSINIT
        routine read_string, TRAP_GSREAD

; In: A, the character. Out: N and Z as for A. Preserves A, X and Y.
write_character:
        trap TRAP_WRCH
        ora #0
        rts

; Power-on and BREAK. Enters the language, and never returns.
reset:  trap TRAP_RESET

; An error before any language has claimed BRKV. Never returns.
unclaimed_error:
        trap TRAP_UNCLAIMED

; IRQ and BRK both arrive here, and leave through their vectors.
; Out: A saved in interrupt_a; for BRK, (&FD) points at the error number.
interrupt:
        sta interrupt_a
        pla
        pha
        and #BREAK_FLAG
        bne error
        jmp (IRQ1V)
error:  trap TRAP_BRK
        lda interrupt_a
        cli
        jmp (BRKV)

; Serves the clock and the frame interrupt, for a program that has hooked IRQ1V.
; In: A in interrupt_a. Preserves everything.
first_interrupt:
        trap TRAP_IRQ
second_interrupt:
        lda interrupt_a
ignore_nmi:
        rti

; The default of the vectors that exist only to be hooked.
nothing:
        rts

; What page 2 holds after BREAK, from USERV on.
default_vectors:
        .addr user, unclaimed_error, first_interrupt, second_interrupt
        .addr command_line, byte_call, word_call, write_character, read_character
        .addr whole_file, file_arguments, get_byte, put_byte, transfer_bytes
        .addr open_or_close, filing_control
        .addr nothing, nothing, nothing, nothing        ; EVNTV, UPTV, NETV, VDUV
        .addr keyboard, insert, remove, count_or_purge
        .addr nothing, nothing, nothing                 ; IND1V to IND3V
VECTOR_BYTES = * - default_vectors


.segment "FAMILIAR"

; Magazines printed the addresses that OS 1.20 keeps in its vectors, and programs
; call them, or poke them back to undo a hook. Each leads to our own routine.
FAMILIAR_START = $D9CD

.macro familiar address, routine
        .res address - FAMILIAR_START - (* - first_familiar), $FF
        jmp routine
.endmacro

first_familiar:
        .assert * = FAMILIAR_START, error, "os.cfg must agree"
        familiar $D9CD, reset
        familiar $DC93, first_interrupt
        familiar $DE89, second_interrupt
        familiar $DEC5, read_character
        familiar $DF89, command_line
        familiar $E0A4, write_character
        familiar $E1D1, count_or_purge
        familiar $E310, user
        familiar $E464, remove
        familiar $E4B3, insert
        familiar $E772, byte_call
        familiar $E7EB, word_call
        familiar $EF02, keyboard


.segment "RESUME"

; A call that waits, or calls 6502 code, carries on from here.
        trap TRAP_RESUME
        rts


.segment "UNHOOKED"

; What OS 1.20 keeps in EVNTV and its kin.
        rts


.segment "ENTRIES"

; The documented entry points. Each takes and gives what the User Guide says.
        .byte VECTOR_BYTES
        .addr default_vectors
OSRDRM: jmp read_rom
VDUCHR: jmp vdu_character
OSEVEN: jmp raise_event
GSINIT: jmp start_string
GSREAD: jmp read_string
NVRDCH: jmp read_character
NVWRCH: jmp write_character
OSFIND: jmp (FINDV)
OSGBPB: jmp (GBPBV)
OSBPUT: jmp (BPUTV)
OSBGET: jmp (BGETV)
OSARGS: jmp (ARGSV)
OSFILE: jmp (FILEV)
OSRDCH: jmp (RDCHV)
OSASCI: cmp #RETURN
        bne OSWRCH
OSNEWL: lda #LINE_FEED
        jsr OSWRCH
        lda #RETURN
OSWRCH: jmp (WRCHV)
OSWORD: jmp (WORDV)
OSBYTE: jmp (BYTEV)
OSCLI:  jmp (CLIV)
        .addr ignore_nmi, reset, interrupt

.assert OSCLI = $FFF7, error, "the entry points have moved"

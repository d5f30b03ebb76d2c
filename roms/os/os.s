; The operating system ROM: the font, the documented entry points, the default
; vectors, and interrupt entry. The calls themselves are in bbc/mos.

.include "gaps.inc"
.include "traps.inc"

interrupt_a = $FC               ; A, while an interrupt is served
vdu_jump    = $35D
nmi_routine = $D00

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

AWAIT_FRAME  = 19               ; OSBYTEs
EXPLODE_FONT = 20


; Programs call the addresses that OS 1.20 keeps in its vectors, poke them back to undo a
; hook, and tell the version by them. So each of our routines starts at that address.
.macro at address
        gap address - *
.endmacro

; A routine that is wholly in Python. Its registers are as the call documents.
.macro routine name, number
name:   trap number
        rts
.endmacro

.macro routine_at address, name, number
        at address
        routine name, number
.endmacro

; Where each row of text starts, high byte first. Sprite routines look here.
.macro row_table rows, bytes_in_row
        .repeat rows, row
        .dbyt row * bytes_in_row
        .endrepeat
.endmacro


        .org $C000
        .incbin "font.bin"

; In: A, a screen mode. Starts the VDU driver afresh.
        routine_at $C300, start_vdu, TRAP_START_VDU

        at $C375
        row_table 32, 640
        row_table 25, 40

; Some games call the same by this address.
        at $CB1D
        jmp start_vdu

; There is an entry for each page from &30, and it fills from there to the end of RAM.
; In: A, the byte; X, where in each page to start. Out: X = 0.
        at $CC02
        .repeat $80 - $30
        trap TRAP_FILL
        rts
        .endrepeat

; In: X, the zones of the font that are to have room for redefining.
        at $CD07
        lda #EXPLODE_FONT
        jmp byte_call

        at $D000
        routine transfer_bytes, TRAP_GBPB
        routine read_rom, TRAP_RDRM
        routine vdu_character, TRAP_VDU
        routine raise_event, TRAP_EVEN
        routine start_string, TRAP_GSINIT
        routine read_string, TRAP_GSREAD

; An error before any language has claimed BRKV. Never returns.
unclaimed_error:
        trap TRAP_UNCLAIMED

; The default of the three vectors that the OS itself never calls.
spare:  rts

; Games aim this at one of the entries that fill pages.
        at $D371
        jmp (vdu_jump)

; What page 2 holds after BREAK, from USERV on.
        at $D940
default_vectors:
        .addr user, unclaimed_error, first_interrupt, second_interrupt
        .addr command_line, byte_call, word_call, write_character, read_character
        .addr whole_file, file_arguments, get_byte, put_byte, transfer_bytes
        .addr open_or_close, filing_control
        .addr nothing, nothing, nothing, nothing        ; EVNTV, UPTV, NETV, VDUV
        .addr keyboard, insert, remove, count_or_purge
        .addr spare, spare, spare                       ; IND1V to IND3V
VECTOR_BYTES = * - default_vectors

; Power-on and BREAK. Enters the language, and never returns.
        at $D9CD
reset:  trap TRAP_RESET

        .include "interrupts.s"

        routine_at $DEC5, read_character, TRAP_RDCH
        routine_at $DF89, command_line, TRAP_CLI

; In: A, the character. Out: N and Z as for A. Preserves A, X and Y.
        at $E0A4
write_character:
        trap TRAP_WRCH
        ora #0
        rts

        routine_at $E1D1, count_or_purge, TRAP_CNP
        routine_at $E310, user, TRAP_USER
        routine_at $E464, remove, TRAP_REM
        routine_at $E4B3, insert, TRAP_INS
        routine_at $E772, byte_call, TRAP_BYTE
        routine_at $E7EB, word_call, TRAP_WORD

        at $E9B6
        lda #AWAIT_FRAME
        jmp byte_call

        routine_at $EF02, keyboard, TRAP_KEY
        routine_at $F18E, file_arguments, TRAP_ARGS
        routine_at $F1B1, filing_control, TRAP_FSC
        routine_at $F27D, whole_file, TRAP_FILE
        routine_at $F3CA, open_or_close, TRAP_FIND
        routine_at $F4C9, get_byte, TRAP_BGET
        routine_at $F529, put_byte, TRAP_BPUT

; A call that waits, or calls 6502 code, carries on from here.
        routine_at $FF00, resume, TRAP_RESUME

; A vector that holds &FF00 plus three times its number leads into a paged ROM, or to the disc.
        .repeat VECTOR_BYTES / 2 - 1
        trap TRAP_EXTENDED
        rts
        .endrepeat

; The default of the vectors that exist only to be hooked.
        at $FFA6
nothing:
        rts

        at $FFB6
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
        .addr nmi_routine, reset, interrupt

.assert OSCLI = $FFF7, error, "the entry points have moved"

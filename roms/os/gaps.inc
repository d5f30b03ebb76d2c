; What lies between our routines. Games read the ROM for stars and explosions, so it is noise.
; But a jump into it must be stopped and told why: so each byte, as an opcode, either halts a
; 6502 or changes nothing but A, X, Y and the flags.

noise .set 1

GAP_STRIDE = 16                 ; each stretch of this length ends in halting opcodes, as a gap does
LONGEST_INSTRUCTION = 3

; Bits 7-5 of an opcode are its row of the data sheet, 4-2 its addressing mode, and 1-0 its group.
STORING_ROW = 4
LOADING_ROW = 5
ZERO_PAGE_OR_ABSOLUTE = 4

.macro gap length
        .local size
size = length
        .repeat size, place
noise .set (noise * 75 + 74) .mod 65537
byte .set noise >> 3 & $FF
row .set byte >> 5
        .if (size - 1 - place) .mod GAP_STRIDE < LONGEST_INSTRUCTION
        .byte byte & $E0 | $12                          ; halts
        .elseif byte & 3 = 1 && row <> STORING_ROW
        .byte byte                                      ; ORA, AND, EOR, ADC, LDA, CMP, SBC
        .elseif row = LOADING_ROW && byte & ZERO_PAGE_OR_ABSOLUTE
        .byte byte                                      ; LDY, LDX, LAX
        .elseif row = STORING_ROW
        .byte byte & $0A | $80                          ; DEY, TXA, or nothing
        .elseif byte & 2
        .byte byte & $60 | $0A                          ; shifts A
        .else
        .byte byte & $E8 | $14                          ; does nothing
        .endif
        .endrepeat
.endmacro

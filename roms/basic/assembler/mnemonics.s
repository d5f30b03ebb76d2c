; The 6502's mnemonics. Only the low five bits of each letter count, so either case will do.

MAY_INDEX_Y     = $01           ; also turns 'X' into 'Y'
MAY_INDEX_X     = $02
MAY_IMMEDIATE   = $04
MAY_ACCUMULATOR = $08
ONLY_ZERO_PAGE_INDEXED = $40
MAY_INDIRECT    = $80           ; and absolute,Y

ALL_MODES       = MAY_IMMEDIATE | MAY_INDEX_X | MAY_INDIRECT
SHIFT_MODES     = MAY_ACCUMULATOR | MAY_INDEX_X

; The list is read once for each table made from it. An instruction with a choice of modes
; gives its zero page opcode.
.macro mnemonic_list entry
        entry "BRK", $00
        entry "PHP", $08
        entry "CLC", $18
        entry "PLP", $28
        entry "SEC", $38
        entry "RTI", $40
        entry "PHA", $48
        entry "CLI", $58
        entry "RTS", $60
        entry "PLA", $68
        entry "SEI", $78
        entry "DEY", $88
        entry "TXA", $8A
        entry "TYA", $98
        entry "TXS", $9A
        entry "TAY", $A8
        entry "TAX", $AA
        entry "CLV", $B8
        entry "TSX", $BA
        entry "INY", $C8
        entry "DEX", $CA
        entry "CLD", $D8
        entry "INX", $E8
        entry "NOP", $EA
        entry "SED", $F8
        entry "BCC", $90
        entry "BCS", $B0
        entry "BEQ", $F0
        entry "BMI", $30
        entry "BNE", $D0
        entry "BPL", $10
        entry "BVC", $50
        entry "BVS", $70
        entry "AND", $25, ALL_MODES
        entry "EOR", $45, ALL_MODES
        entry "ORA", $05, ALL_MODES
        entry "ADC", $65, ALL_MODES
        entry "CMP", $C5, ALL_MODES
        entry "LDA", $A5, ALL_MODES
        entry "SBC", $E5, ALL_MODES
        entry "STA", $85, MAY_INDEX_X | MAY_INDIRECT
        entry "ASL", $06, SHIFT_MODES
        entry "LSR", $46, SHIFT_MODES
        entry "ROL", $26, SHIFT_MODES
        entry "ROR", $66, SHIFT_MODES
        entry "DEC", $C6, MAY_INDEX_X
        entry "INC", $E6, MAY_INDEX_X
        entry "CPX", $E4, MAY_IMMEDIATE
        entry "CPY", $C4, MAY_IMMEDIATE
        entry "BIT", $24, 0
        entry "LDX", $A6, MAY_IMMEDIATE | MAY_INDEX_Y
        entry "LDY", $A4, MAY_IMMEDIATE | MAY_INDEX_X
        entry "STX", $86, MAY_INDEX_Y | ONLY_ZERO_PAGE_INDEXED
        entry "STY", $84, MAY_INDEX_X | ONLY_ZERO_PAGE_INDEXED
        entry "JMP", $4C
        entry "JSR", $20
        entry "OPT"
        entry "EQU"
.endmacro

; A name is packed into 15 bits.
.macro name_low_entry name, code, modes
        .ident(.concat("MNEMONIC_", name)) = * - names_low
        .byte <((.strat(name, 1) & 31) << 5 | .strat(name, 2) & 31)
.endmacro

.macro name_high_entry name, code, modes
        .byte (.strat(name, 0) & 31) << 2 | (.strat(name, 1) & 31) >> 3
.endmacro

.macro opcode_entry name, code, modes
        .ifnblank code
          .byte code
        .endif
.endmacro

.macro modes_entry name, code, modes
        .ifnblank modes
          .byte modes
        .endif
.endmacro

names_low:
        mnemonic_list name_low_entry
names_high:
        mnemonic_list name_high_entry
opcodes:
        mnemonic_list opcode_entry
addressing_modes:
        mnemonic_list modes_entry

FIRST_BRANCH    = MNEMONIC_BCC
FIRST_GENERAL   = MNEMONIC_AND

; Read a mnemonic, or fail.
;   In:  A = its first character, at offset Y
;   Out: X = its number, Y after it
find_mnemonic:
        iny
        ; The tokeniser has made keywords of AND, EOR and the OR of ORA.
        ldx #MNEMONIC_AND
        cmp #TOKEN_AND
        beq found_mnemonic
        inx
        cmp #TOKEN_EOR
        beq found_mnemonic
        inx
        cmp #TOKEN_OR
        if eq
          lda (cursor),y
          iny
          cmp #'A'
          beq found_mnemonic
          bne no_such_mnemonic
        endif
        and #31
        sta packed_name
        lda #0
        sta packed_name + 1
        jsr pack_letter
        jsr pack_letter
        ldx #MNEMONIC_EQU
        loop
          lda names_low,x
          cmp packed_name
          if eq
            lda names_high,x
            cmp packed_name + 1
            beq found_mnemonic
          endif
          dex
        until mi
no_such_mnemonic:
        jmp error_syntax

; Shift the letter at Y into packed_name, and step Y on.
pack_letter:
        ldx #5
        loop
          asl packed_name
          rol packed_name + 1
          dex
        until eq
        lda (cursor),y
        iny
        and #31
        ora packed_name
        sta packed_name
found_mnemonic:
        rts

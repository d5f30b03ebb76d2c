; The inline assembler: everything between [ and ]. Each statement's code is gathered in
; string_buffer, and then listed and stored.

OPT_LIST        = 1
OPT_ERRORS      = 2
OPT_OFFSET      = 4             ; store at O%, though the code will run at P%

code_address    = RESIDENT 'P'
offset_address  = RESIDENT 'O'
packed_name     = real_work             ; 2 bytes
addressing      = real_work + 2         ; the MAY_ bits of the instruction in hand
opcode          = string_buffer

        .include "assembler/mnemonics.s"
        .include "assembler/instructions.s"
        .include "assembler/operands.s"
        .include "assembler/output.s"

; Assemble up to the ], then carry on with BASIC. In: offset just after the [.
assemble:
        lda #OPT_LIST | OPT_ERRORS
        sta assembler_options
        loop
          jsr peek_char
          cmp #']'
          exit eq
          jsr mark_statement
          jsr assemble_statement
          ; Whatever follows an instruction is a comment, with or without a backslash.
          dec offset
          loop
            jsr next_char
            jsr ends_assembler_statement
          until eq
          pha
          lda assembler_options
          lsr a
          if cs
            jsr list_code
          endif
          jsr store_code
          pla
          cmp #':'
          again eq
          dec offset
          jsr next_line
        endloop
        inc offset
        lda #$FF
        sta assembler_options
        jsr check_escape
        jmp run_statement

; Out: Z if A is a colon or the end of the line.
ends_assembler_statement:
        cmp #':'
        if ne
          cmp #CR
        endif
        rts

; Set any labels, and put the code for what follows them in string_buffer.
assemble_statement:
        loop
          lda #'.'
          jsr accept
          exit ne
          jsr assignable
          goto cs, error_syntax
          lda target_kind
          goto mi, error_syntax
          ldx #3
          loop
            lda code_address,x
            sta integer,x
            dex
          until mi
          jsr store_integer
        endloop
        jsr peek_char
        cmp #'\'
        beq no_code
        jsr ends_assembler_statement
        goto ne, assemble_instruction
no_code:
        inc offset              ; an instruction too reads one character beyond itself
        lda #0
        sta string_length
        rts

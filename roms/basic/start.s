; The ROM's header, starting up, and the prompt.

ROM_IS_LANGUAGE = $40           ; and has no service entry, which is how the OS knows BASIC
ROM_VERSION     = 1

        .org $8000
        jmp start
        .byte 0, 0, 0, ROM_IS_LANGUAGE, <before_copyright, ROM_VERSION, "BASIC"
before_copyright:
        .byte 0, "(C) 20"
        .assert * = $8015, error, "programs look here for BASIC II's 2"
        .byte "26 beebpoker", 0, 0

; The language entry. SAVE gives programs this address to be run at.
start:
        .assert start = $8023, error, "catalogues show BASIC programs with this address"
        lda #BYTE_HIGHEST_FREE
        jsr OSBYTE
        stx himem
        sty himem + 1
        lda #BYTE_LOWEST_FREE
        jsr OSBYTE
        sty page
        set_word brk_vector, catch_error
        ldx #$FF
        stx width
        inx
        stx list_options
        ldx #3
        loop
          lda default_format,x
          sta print_format,x
          dex
        until mi
        jsr seed_if_empty
        cli
        fall_into command_new

; NEW. It leaves all but one byte of the program for OLD to find.
command_new:
        lda #END_OF_PROGRAM
        jsr mark_first_line
        lda #0
        sta tracing
        fall_into program_changed

; Return to the prompt with no variables.
program_changed:
        jsr find_top
        jsr clear_variables
        fall_into prompt

; Read lines, and file or obey each. Never returns.
prompt:
        ldx #$FF
        txs
        stx assembler_options
        jsr statement_error_off
        jsr reset_stacks
        lda #'>'
        jsr read_program_line
        jsr read_line_number
        if cs
          jsr enter_line
          jmp program_changed
        endif
        cmp #TOKEN_AUTO
        if cs
          cmp #TOKEN_SAVE + 1
          if cc                 ; a command, which only the prompt obeys
            inc offset
            jsr execute_statement
            jmp prompt
          endif
        endif
        jmp run_statement

; Show a prompt, read a line and tokenise it.
;   In:  A = the prompt
;   Out: the cursor at the start of the tokenised line, in line_buffer
read_program_line:
        jsr print_char
        lda #>line_buffer
        sta statement + 1
        jsr read_line
        lda #MAY_BE_LINE_NUMBER
        jsr tokenise
        ldy #0
        loop
          lda string_buffer,y
          sta line_buffer,y
          iny
          cmp #CR
        until eq
        lda #>line_buffer
        fall_into cursor_to_page

; Put the cursor at the start of page A. Keeps X.
cursor_to_page:
        ldy #0
        fall_into set_cursor

; Put the cursor at the address with high byte A and low byte Y. Keeps X.
set_cursor:
        sta cursor + 1
        sty cursor
        ldy #0
        sty offset
        rts

LONGEST_INPUT = 238

; Read a line from the keyboard, and put the cursor at its start.
;   In:  A = the page to read it into
read_line:
        sta os_block + 1
        jsr cursor_to_page
        sty os_block
        lda #LONGEST_INPUT
        sta os_block + 2
        lda #' '                ; the lowest and highest codes to accept
        sta os_block + 3
        lda #$FF
        sta os_block + 4
        lda #WORD_READ_LINE
        ldx #os_block
        jsr OSWORD
        goto cs, error_escape
        jmp reset_count

; @% at the start: the general style, nine digits, in columns of ten.
default_format:
        .byte 10, 9, STYLE_GENERAL, 0

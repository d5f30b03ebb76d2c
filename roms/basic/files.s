; LOAD, SAVE and CHAIN, and open files.

; OSFILE's parameters.
file_name       = os_block
file_load       = os_block + 2
file_execute    = os_block + 6
file_end        = os_block + 14

; Read a file's name, and make every address in OSFILE's block PAGE.
describe_program:
        jsr last_string
        stx file_name
        sty file_name + 1
        lda #BYTE_HIGH_ADDRESS
        jsr OSBYTE
        stx scratch
        ldx #file_end - file_load
        loop
          lda #0
          sta file_load,x
          lda page
          sta file_load + 1,x
          lda scratch
          sta file_load + 2,x
          sty file_load + 3,x
          dex
          dex
          dex
          dex
        until mi
        rts

; SAVE.
command_save:
        jsr find_top
        jsr describe_program
        set_word file_execute, start
        copy_word file_end, top
        lda #FILE_SAVE
call_osfile:
        ldx #os_block
        ldy #0
        jmp OSFILE

; Read a file's name and load it at PAGE, as the low byte of file_execute, 0, asks.
load_program:
        jsr describe_program
        lda #FILE_LOAD
        bne call_osfile

; LOAD.
command_load:
        jsr load_program
        jmp program_changed

; CHAIN.
statement_chain:
        jsr load_program
        jsr find_top
        jmp statement_run

; OPENIN, OPENOUT and OPENUP.
function_openin:
        lda #FIND_INPUT
        skip_two_bytes
function_openout:
        lda #FIND_OUTPUT
        skip_two_bytes
function_openup:
        lda #FIND_UPDATE
        jsr terminate_string
        jsr OSFIND
        jmp return_byte

; Read # and a channel. Out: A = Y = the channel.
read_channel:
        jsr next_char
        cmp #'#'
        if ne
          fail 45, "Missing #"
        endif
        fall_into channel_after_hash

; Likewise, with the # read.
channel_after_hash:
        jsr integer_factor
        lda integer
        tay
        rts

; CLOSE.
statement_close:
        jsr read_channel
        jsr end_of_statement
        ldy integer
        lda #FIND_CLOSE
        jmp OSFIND

; BGET.
function_bget:
        jsr read_channel
        jsr OSBGET
        jmp return_byte

; BPUT.
statement_bput:
        jsr read_channel
        pha
        jsr expect_comma
        jsr integer_expression
        jsr end_of_statement
        pla
        tay
        lda integer
        jmp OSBPUT

; EOF.
function_eof:
        jsr read_channel
        tax
        lda #BYTE_END_OF_FILE
        jsr OSBYTE
        txa
        goto ne, return_true
        jmp return_false

; PTR=.
statement_ptr:
        jsr read_channel
        pha
        jsr assigned_integer
        pla
        tay
        lda #ARGS_WRITE_POINTER
        bne call_osargs

; PTR and EXT.
function_ptr:
        lda #ARGS_READ_POINTER
        skip_two_bytes
function_ext:
        lda #ARGS_READ_LENGTH
        pha
        jsr read_channel
        pla
call_osargs:
        ldx #integer
        jmp OSARGS

; In a file a value is its type, then a string's length, then its bytes, last
; first. Both ways, it passes through the BASIC stack, where it lies in order.

; PRINT#, with the # read.
print_to_file:
        jsr channel_after_hash
        loop
          pha
          jsr accept_comma
          exit ne
          jsr expression
          jsr push_value
          pla
          sta file_channel
          lda type
          jsr put_byte
          jsr record_size
          if eq
            jsr pop_byte
            jsr put_byte
          endif
          pha
          tax
          loop
            txa
            exit eq
            dex
            txa
            tay
            lda (stack),y
            jsr put_byte
          endloop
          pla
          jsr shrink_stack
          lda file_channel
        endloop
        pla
        rts

; INPUT#, with the # read.
input_from_file:
        jsr channel_after_hash
        loop
          pha
          jsr accept_comma
          exit ne
          jsr assignable
          goto cs, error_syntax
          pla
          sta file_channel
          pha
          jsr get_byte
          sta type
          cmp #TYPE_STRING + 1
          ror                   ; N is set for a number here, and for a string there
          eor target_kind
          goto pl, error_type_mismatch
          jsr record_size
          if eq
            jsr get_byte
          endif
          sta string_length
          tax
          loop
            txa
            exit eq
            jsr get_byte
            jsr push_byte
            dex
          endloop
          lda type
          if eq
            lda string_length
            jsr push_byte
          endif
          lda type
          jsr pop_value
          jsr store_value
          pla
        endloop
        pla
        rts

; Out: A = the size of a number of this `type`, or Z set for a string.
record_size:
        lda type
        if ne
          asl
          lda #4
          adc #0
        endif
        rts

; Write A to file_channel. Keeps X.
put_byte:
        ldy file_channel
        jmp OSBPUT

; Read A from file_channel. Keeps X.
get_byte:
        ldy file_channel
        jmp OSBGET

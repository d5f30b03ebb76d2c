; BASIC's memory: zero page &00-&4F and pages 4 to 7. Locations marked * are where
; BBC BASIC documents them, because programs peek and poke them. &50-&8F is never touched.
; real/interface.inc names &2E-&35, &3B-&4C and &46C-&47F.

lomem           = $00           ; * start of the heap
vartop          = $02           ; * end of the heap
stack           = $04           ; * the BASIC stack, which grows down from HIMEM
himem           = $06           ; *
error_line      = $08           ; * ERL
statement       = $0B           ; * start of the statement being run
random_seed     = $0D           ; * 33 bits, low byte first
top             = $12           ; * end of the program
field_width     = $14           ; what PRINT pads numbers to
print_hex       = $15           ; bit 7: PRINT has seen a ~
error_handler   = $16           ; * the text that ON ERROR gave
page            = $18           ; * high byte of PAGE
cursor          = $19           ; as `statement`, except within READ, INPUT, EVAL and calls
offset          = $1B           ; the next character to read is at cursor + offset
data_cursor     = $1C           ; * where READ has got to
count           = $1E           ; * COUNT
list_options    = $1F           ; * LISTO
tracing         = $20           ; * not 0 after TRACE
trace_limit     = $21           ; *
width           = $23           ; * WIDTH - 1
repeat_depth    = $24           ; *
gosub_depth     = $25           ; *
for_depth       = $26           ; * bytes in use on for_stack
type            = $27           ; * a TYPE_: where the value of the last expression is
assembler_options = $28         ; * OPT
call_token      = $29           ; TOKEN_PROC or TOKEN_FN for the call being run, or 0
integer         = $2A           ; * the integer accumulator: 4 bytes, low first
string_length   = $36           ; * of the text in string_buffer
target          = $37           ; address of the variable being read or written
target_kind     = $39           ; a KIND_: what `target` points at
scratch         = $3A
program_line    = $4D           ; a line of the program: the address of its leading CR
next_operator   = $4F           ; the operator that ended a right operand

; Shared with the reals' workspace, so they do not outlast an expression. A name
; defined as another is a different use of it, never at the same time.
operand         = real_work             ; 4 bytes: an integer operator's left operand
product         = real_work + 4         ; 4 bytes: a multiplicand, or a remainder
pointer         = real_work + 8
name            = real_work + 10        ; address of the byte before a name
name_end        = real_work + 12        ; index from `name` of the byte after it
tokeniser_state = real_work + 13
input_state     = tokeniser_state
keyword_flags   = real_work + 14
argument_count  = real_work + 15
file_channel    = argument_count
argument_words  = real                  ; the first four of a statement's numbers
argument_bytes  = real_work             ; the low bytes of them all: programs keep code in page 6
MOST_WORDS      = 4
os_block        = real_work             ; 18 bytes: parameters of an OS call

; AUTO, DELETE, LIST and RENUMBER touch no variable, so they borrow these.
first_number    = target
last_number     = data_cursor
number_step     = target_kind

; The OS's part of zero page.
error_pointer   = $FD           ; the last error's number and text
escape_flag     = $FF           ; bit 7

hardware_stack  = $0100
brk_vector      = $0202

resident_integers = $0400       ; * @% and A%-Z%, four bytes each
print_format    = resident_integers
variable_lists  = $0400         ; * indexed by twice the name's first character, from &480
FIRST_LIST      = $80
PROC_LIST       = $F6
FN_LIST         = $F8
converted_operand = $04FB       ; an integer left operand, as a real
for_stack       = $0500         ; *
repeat_stack    = $05A4         ; * low bytes, then high bytes
gosub_stack     = $05CC         ; * likewise
string_buffer   = $0600         ; * the string accumulator, and CALL's parameter block
line_buffer     = $0700         ; * what was typed

.define RESIDENT(letter) resident_integers + 4 * (letter - 64)

FOR_LIMIT       = 10
REPEAT_LIMIT    = 20
GOSUB_LIMIT     = 26

; Loading a type sets Z for a string and N for a real.
TYPE_STRING     = $00           ; in string_buffer
TYPE_INTEGER    = $40           ; in `integer`
TYPE_REAL       = $FF           ; in `real`

; Things that can be assigned to, numbered as CALL passes them.
KIND_BYTE       = $00           ; ?address
KIND_INTEGER    = $04
KIND_REAL       = $05
KIND_TEXT       = $80           ; $address
KIND_STRING     = $81           ; address, capacity and length

LINE_HEADER     = 4             ; CR, the number high byte first, and the line's length
LINE_LENGTH     = 3             ; where the length is
END_OF_PROGRAM  = $FF           ; in place of a line number's high byte

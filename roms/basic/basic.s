; A BBC BASIC II compatible language ROM. docs/firmware.md is the guide to it.
;
; Every routine may destroy A, X, Y and the scratch locations of memory.inc,
; unless its header says what it keeps.

.include "flow.inc"
.include "macros.inc"
.include "os.inc"
.include "real/interface.inc"
.include "memory.inc"

.include "start.s"
.include "keywords.s"
.include "dispatch.s"
.include "errors.s"

; The program as text
.include "tokeniser.s"
.include "keyword_search.s"
.include "line_numbers.s"
.include "program.s"
.include "commands.s"
.include "listing.s"

; Values and where they are kept
.include "reader.s"
.include "stack.s"
.include "heap.s"
.include "variables.s"
.include "values.s"
.include "types.s"
.include "arrays.s"

; Expressions
.include "expression.s"
.include "operators.s"
.include "factor.s"
.include "integers.s"
.include "strings.s"
.include "conversions.s"
.include "functions.s"
.include "random.s"
.include "pseudo_variables.s"
.include "keys.s"

; Statements
.include "statements.s"
.include "branches.s"
.include "loops.s"
.include "procedures.s"
.include "definitions.s"
.include "print.s"
.include "input.s"
.include "graphics.s"
.include "files.s"
.include "machine_code.s"

.include "assembler/assembler.s"
.include "entries.s"            ; at fixed addresses, so what precedes must fit below them
.include "real/real.s"

.out .sprintf("basic.rom: %d bytes free before the entries, %d at the end", room, $C000 - *)

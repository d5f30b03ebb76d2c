; Structured control flow for ca65. A condition is the tail of a branch
; mnemonic: eq ne cs cc mi pl vs vc.
;
;       if eq           loop            loop                    return cs
;         ...             ...             ...                   goto ne, far_away
;       else              exit cs         exit eq
;         ...             ...             ...
;       endif           until eq        endloop
;
; `else` and `endloop` cost a JMP. Where a flag is known, name it (`else ne`,
; `endloop pl`) and they cost a branch. `while cc` ends a loop that goes round
; again if the condition holds. The macros define labels, so they end the
; scope of ca65's @local labels.

.macro branch_if condition, target
        .if .xmatch(condition, eq)
          beq target
        .elseif .xmatch(condition, ne)
          bne target
        .elseif .xmatch(condition, cs)
          bcs target
        .elseif .xmatch(condition, cc)
          bcc target
        .elseif .xmatch(condition, mi)
          bmi target
        .elseif .xmatch(condition, pl)
          bpl target
        .elseif .xmatch(condition, vs)
          bvs target
        .elseif .xmatch(condition, vc)
          bvc target
        .elseif .blank(condition)
          jmp target
        .else
          .error "unknown condition"
        .endif
.endmacro

.macro branch_unless condition, target
        .if .xmatch(condition, eq)
          bne target
        .elseif .xmatch(condition, ne)
          beq target
        .elseif .xmatch(condition, cs)
          bcc target
        .elseif .xmatch(condition, cc)
          bcs target
        .elseif .xmatch(condition, mi)
          bpl target
        .elseif .xmatch(condition, pl)
          bmi target
        .elseif .xmatch(condition, vs)
          bvc target
        .elseif .xmatch(condition, vc)
          bvs target
        .else
          .error "unknown condition"
        .endif
.endmacro

flow_blocks     .set 0          ; how many blocks have been opened so far
flow_if_depth   .set 0
flow_loop_depth .set 0

; The number of the innermost open block of each kind.
.define FLOW_IF   .ident(.sprintf("flow_if_%d", ::flow_if_depth))
.define FLOW_LOOP .ident(.sprintf("flow_loop_%d", ::flow_loop_depth))

.macro if condition
        ::flow_blocks .set ::flow_blocks + 1
        ::flow_if_depth .set ::flow_if_depth + 1
        FLOW_IF .set ::flow_blocks
        branch_unless condition, .ident(.sprintf("endif_%d", FLOW_IF))
.endmacro

.macro else known
        ::flow_blocks .set ::flow_blocks + 1
        branch_if known, .ident(.sprintf("endif_%d", ::flow_blocks))
        .ident(.sprintf("endif_%d", FLOW_IF)):
        FLOW_IF .set ::flow_blocks
.endmacro

.macro endif
        .ident(.sprintf("endif_%d", FLOW_IF)):
        ::flow_if_depth .set ::flow_if_depth - 1
.endmacro

.macro loop
        ::flow_blocks .set ::flow_blocks + 1
        ::flow_loop_depth .set ::flow_loop_depth + 1
        FLOW_LOOP .set ::flow_blocks
        .ident(.sprintf("loop_%d", FLOW_LOOP)):
.endmacro

.macro flow_close_loop
        .ident(.sprintf("endloop_%d", FLOW_LOOP)):
        ::flow_loop_depth .set ::flow_loop_depth - 1
.endmacro

; Leave the innermost loop.
.macro exit condition
        branch_if condition, .ident(.sprintf("endloop_%d", FLOW_LOOP))
.endmacro

; Go back to the top of the innermost loop.
.macro again condition
        branch_if condition, .ident(.sprintf("loop_%d", FLOW_LOOP))
.endmacro

.macro while condition
        again condition
        flow_close_loop
.endmacro

.macro endloop known
        while known
.endmacro

.macro until condition
        branch_unless condition, .ident(.sprintf("loop_%d", FLOW_LOOP))
        flow_close_loop
.endmacro

.macro return condition
        branch_unless condition, *+3
        rts
.endmacro

; A conditional jump that reaches anywhere.
.macro goto condition, target
        branch_unless condition, *+5
        jmp target
.endmacro

; Hop over the next instruction, of one or two bytes, by making it the operand
; of a BIT. Changes N, V and Z.
.macro skip_one_byte
        .byte $24
.endmacro

.macro skip_two_bytes
        .byte $2C
.endmacro

; Mark a routine that runs on into the next, and fail the build if they are parted.
.macro fall_into routine
        .assert * = routine, error, .sprintf("must fall into %s", .string(routine))
.endmacro

; Shorthand for 16-bit moves, and for raising errors.

.macro copy_word destination, source
        lda source
        sta destination
        lda source + 1
        sta destination + 1
.endmacro

.macro set_word destination, value
        lda #<(value)
        sta destination
        lda #>(value)
        sta destination + 1
.endmacro

.macro push_word source
        lda source + 1
        pha
        lda source
        pha
.endmacro

.macro pull_word destination
        pla
        sta destination
        pla
        sta destination + 1
.endmacro

; C is set if left >= right, unsigned.
.macro compare_words left, right
        lda left
        cmp right
        lda left + 1
        sbc right + 1
.endmacro

; The target and its kind, on the hardware stack.
.macro push_target
        lda target_kind
        pha
        push_word target
.endmacro

.macro pull_target
        pull_word target
        pla
        sta target_kind
.endmacro

; Raise an error. REPORT spells out any tokens in the text.
.macro fail number, text
        brk
        .byte number, text, 0
.endmacro

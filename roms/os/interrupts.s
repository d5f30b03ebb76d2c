; Interrupt entry, and the defaults of IRQ1V and IRQ2V.

; IRQ and BRK both arrive here, and leave through their vectors.
; Out: A saved in interrupt_a; for BRK, (&FD) points at the error number.
        at $DC1C
interrupt:
        sta interrupt_a
        pla
        pha
        and #BREAK_FLAG
        bne error
        jmp (IRQ1V)
error:  trap TRAP_BRK
        lda interrupt_a
        cli
        jmp (BRKV)

; Serves the clock and the frame interrupt, for a program that has hooked IRQ1V.
; In: A in interrupt_a. Preserves everything.
        at $DC93
first_interrupt:
        trap TRAP_IRQ
        lda interrupt_a
        rti

        at $DE89
second_interrupt:
        lda interrupt_a
        rti

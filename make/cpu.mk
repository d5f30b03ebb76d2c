# Count which opcode follows which in hands of Draw, for the fast core. Run it after changing BASIC.
.PHONY: next-opcodes
next-opcodes: $(READY)
	$(PYTHON) -m tools.count_next_opcodes bbc/cpu/next_opcodes.py

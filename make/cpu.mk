# Count which opcode follows which in hands of Draw, for the fast core. Run it after changing BASIC.
.PHONY: opcode-pairs
opcode-pairs: $(READY)
	$(PYTHON) -m tools.count_opcode_pairs bbc/cpu/opcode_pairs.py

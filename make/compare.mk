# The proof of the cross-check. See docs/comparing.md.

.PHONY: cross-check mutants

cross-check: $(READY)
	$(PYTHON) -m tools.cross_check.long_run $(ARGS)

mutants: $(READY)
	$(PYTHON) -m tools.cross_check.mutants $(ARGS)

.PHONY: bench

# Every speed figure beside its baseline. Run it on a quiet machine; ARGS picks groups by name.
bench: $(READY)
	$(PYTHON) -m bench $(ARGS)

.PHONY: soak

# A simulated day at the kiosk. ARGS may give --hours N and --seed N.
soak: $(READY)
	$(PYTHON) -m tests.beebpoker.kiosk.soak $(ARGS)

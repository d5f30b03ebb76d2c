.PHONY: soak

# A simulated day at the kiosk. ARGS may give --hours N and --seed N.
soak: $(READY)
	SOAK=1 $(PYTHON) -m pytest -q tests/beebpoker/kiosk/test_playing.py
	$(PYTHON) -m tests.beebpoker.kiosk.soak $(ARGS)

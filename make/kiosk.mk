.PHONY: soak kiosk-timings translations

# Gather the kiosk's phrases into kiosk.pot, and add the new ones to each .po file.
translations: $(READY)
	$(PYTHON) -m tools.translations

# A simulated day at the kiosk. ARGS may give --hours N and --seed N.
soak: $(READY)
	SOAK=1 $(PYTHON) -m pytest -q tests/beebpoker/hosts/kiosk/test_playing.py
	$(PYTHON) -m tests.beebpoker.hosts.kiosk.soak $(ARGS)

# Restarts and a visitor's wait, on a real screen. Needs Xvfb and xdotool.
kiosk-timings: $(READY)
	$(PYTHON) -m tests.beebpoker.hosts.kiosk.timings

# The Draw and Stud opponents. Both searches are seeded, and take some minutes.

.PHONY: opponents exploit time-opponents styles

opponents: $(READY)
	$(PYTHON) -m beebpoker.arena.tuning tune
	$(PYTHON) -m beebpoker.games

exploit: $(READY)
	$(PYTHON) -m beebpoker.arena.tuning exploit

# On the real machine: needs Node and npm.
time-opponents: $(READY)
	$(PYTHON) -m tests.peer.time_opponents

styles: $(READY)
	$(PYTHON) -m beebpoker.arena.styles

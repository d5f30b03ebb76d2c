# The Draw and Stud opponents. Both searches are seeded, and take some minutes.

.PHONY: opponents exploit styles

opponents: $(READY)
	$(PYTHON) -m beebpoker.arena.tuning tune
	$(PYTHON) -m beebpoker.games

exploit: $(READY)
	$(PYTHON) -m beebpoker.arena.tuning exploit

styles: $(READY)
	$(PYTHON) -m beebpoker.arena.styles

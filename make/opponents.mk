# The Draw and Stud opponents. See docs/opponents.md.

.PHONY: opponents opponent-figures exploit styles

opponents: $(READY)
	$(PYTHON) -m tools.opponents
	$(PYTHON) -m beebpoker.games

opponent-figures: $(READY)
	$(PYTHON) -m tools.opponents.figures $(ARGS)

exploit: $(READY)
	$(PYTHON) -m tools.opponents.exploit $(ARGS)

styles: $(READY)
	$(PYTHON) -m tools.opponents.styles

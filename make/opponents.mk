# The Draw and Stud opponents.

.PHONY: styles

styles: $(READY)
	$(PYTHON) -m tools.opponents.styles

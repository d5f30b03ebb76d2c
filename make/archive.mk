# Play the discs in a folder of your own, and say how each ends. See docs/machine.md.
.PHONY: archive
archive: $(READY)
	@test -n "$(ARCHIVE)" || { echo "Say where the discs are: make archive ARCHIVE=path"; exit 2; }
	@$(PYTHON) -m tools.archive "$(ARCHIVE)" $(ARGS)

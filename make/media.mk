# Tapes and a disc for real machines, in media/.

.PHONY: media

media: $(READY)
	$(PYTHON) -m beebpoker media media

# Rebuild roms/font.bin from roms/font.txt.
.PHONY: font
font: $(READY)
	$(PYTHON) -m tools.build_font roms/font.txt roms/font.bin

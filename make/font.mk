.PHONY: font
font: $(READY) ## Rebuild roms/font.bin from roms/font.txt
	$(PYTHON) -m bbc.vdu.build_font roms/font.txt roms/font.bin

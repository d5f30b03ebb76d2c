# The firmware. The built images are committed; rebuilding them needs cc65, but no Python.
# roms/NAME.rom comes from roms/NAME/NAME.s, laid out by roms/NAME/NAME.cfg.

ROM_BUILD := build/roms
ROM_NAMES := $(basename $(notdir $(wildcard roms/*/*.cfg)))
ROM_SOURCES := $(shell find roms -type f ! -name '*.rom')

.PHONY: roms check-roms

roms: $(ROM_NAMES:%=$(ROM_BUILD)/%.rom)
	cp $^ roms/

check-roms: $(ROM_NAMES:%=$(ROM_BUILD)/%.rom)
	@for name in $(ROM_NAMES); do \
	  cmp -s $(ROM_BUILD)/$$name.rom roms/$$name.rom || \
	  { echo "roms/$$name.rom differs from its source: run make roms"; exit 1; }; \
	done

$(ROM_BUILD)/%.rom: $(ROM_SOURCES)
	@mkdir -p $(ROM_BUILD)
	ca65 -g -I roms -I roms/$* --bin-include-dir roms -o $(ROM_BUILD)/$*.o roms/$*/$*.s
	ld65 -C roms/$*/$*.cfg -Ln $(ROM_BUILD)/$*.labels -o $@ $(ROM_BUILD)/$*.o

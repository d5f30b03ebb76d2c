# The BBC games. What is built is committed, in basic_src/built.
# Only a change to the drawing code needs cc65.

DRAWING := basic_src/drawing
DRAWING_BUILD := build/drawing/drawing.bin

.PHONY: games drawing check-drawing game-timings

games: $(READY)
	$(PYTHON) -m beebpoker.games

drawing: $(DRAWING_BUILD)
	cp $< $(DRAWING)/drawing.bin

check-roms: check-drawing

check-drawing: $(DRAWING_BUILD)
	@cmp -s $< $(DRAWING)/drawing.bin || \
	  { echo "$(DRAWING)/drawing.bin differs from its source: run make drawing games"; exit 1; }

$(DRAWING_BUILD): $(wildcard $(DRAWING)/*.s $(DRAWING)/*.inc $(DRAWING)/*.cfg) roms/flow.inc
	@mkdir -p $(@D)
	ca65 -I roms -o $(@D)/drawing.o $(DRAWING)/drawing.s
	ld65 -C $(DRAWING)/drawing.cfg -o $@ $(@D)/drawing.o

# Needs Node, as make test-peer does.
game-timings: $(READY)
	$(PYTHON) -m tests.peer.game_timings

.PHONY: coach-tables coach-figures

coach-tables: $(READY) ## Count the habits of Knock's opponents again, for the coach (about 90 s)
	@mkdir -p build
	$(PYTHON) -m tools.coach.knock_habits > build/habits.py
	mv build/habits.py pokerref/coach/knock/

coach-figures: $(READY) ## Measure the coach for docs/figures.md (about an hour); ARGS picks games
	$(PYTHON) -m tools.coach $(ARGS)

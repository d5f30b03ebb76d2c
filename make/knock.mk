.PHONY: knock-tables knock-figures

knock-tables: $(READY) ## Count Knock's tables again, from fixed seeds (about three minutes)
	@mkdir -p build
	$(PYTHON) -m tools.knock.trials > build/solo_odds_data.py
	$(PYTHON) -m tools.knock.survey > build/experience_data.py
	mv build/solo_odds_data.py build/experience_data.py pokerref/knock/

knock-figures: $(READY) ## Measure Knock's opponents for docs/figures.md
	$(PYTHON) -m tools.knock.whole_games 500 20 510000
	$(PYTHON) -m tools.knock.last_turns 5000 4101
	$(PYTHON) -m tools.knock.styles 8000 4102
	$(PYTHON) -m tools.knock.threshold_search 6000 4103

.PHONY: knock-tables
knock-tables: $(READY) ## Count the Knock opponents' tables again by seeded self-play
	@mkdir -p build
	$(PYTHON) -m pokerref.knock.survey > build/knock-tables.py
	mv build/knock-tables.py pokerref/knock/tables.py

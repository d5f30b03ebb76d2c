.PHONY: cross-check

# The long comparison: 10,000 hands of each game, a fifth at each level.
cross-check: $(READY)
	set -e; for game in draw stud; do for level in 1 2 3 4 5; do \
		$(PYTHON) -m beebpoker compare $$game --hands 2000 --level $$level --seed $$level; \
	done; done

.PHONY: test-platforms

# Windows under Wine and ARM under QEMU. Needs micromamba, Wine, qemu-user-static and Xvfb.
# ARGS goes to pytest: "-k arm" picks one.
test-platforms: $(READY)
	$(PYTHON) -m pytest -q tests/platforms $(ARGS)

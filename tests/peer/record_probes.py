"""Record what the real machine's VIAs and undocumented opcodes do, in tests/bbc/devices."""

import json

from tests.bbc.devices import probes
from tests.peer.modelb import RealMachine


def real_log(real, name):
    return probes.seen(real.run(probes.KEYS, pokes=probes.pokes(name), seconds=probes.SECONDS).ram)


if __name__ == "__main__":
    with RealMachine() as real:
        logs = {name: real_log(real, name) for name in probes.NAMES}
    probes.RECORDING.write_text(json.dumps(logs, indent=1) + "\n", encoding="utf-8")

"""Sample files, and images put together by hand from the formats' descriptions."""

import io
import struct
import zipfile

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from bbc.media import BbcFile

HELLO = b'\r\x00\x0a\x0b \xf1 "HI"\r\xff'  # 10 PRINT "HI"
FILES = [
    BbcFile.basic("HELLO", HELLO),
    BbcFile("CODE", bytes(range(256)) * 2 + b"end", 0x3000, 0x3010),
    BbcFile("EMPTY", b""),
]


def seeded(examples):
    checks = list(HealthCheck)
    return settings(
        max_examples=examples, derandomize=True, deadline=None, suppress_health_check=checks
    )


def files(names, addresses):
    data = st.sampled_from([0, 255, 256, 257, 512]).map(bytes) | st.binary(max_size=600)
    file = st.builds(BbcFile, names, data, addresses, addresses, st.booleans())
    return st.lists(file, max_size=5, unique_by=lambda file: file.name.upper())


def uef(*chunks):
    body = b"".join(struct.pack("<HI", kind, len(data)) + data for kind, data in chunks)
    return b"UEF File!\0\x0a\x00" + body


def zipped(members, method=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return output.getvalue()

"""Sample files, and images put together by hand from the formats' descriptions."""

import io
import struct
import zipfile

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from oaknut.basic import KEYWORDS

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


def watford_image(first, second):
    """Each catalogue's files, laid end to end from sector 4."""
    header, body = b"", b""
    for title, listed in (b"WATFORD ", first), (b"\xaa" * 8, second):
        names, numbers = b"", b""
        for file in listed:
            start = 4 + len(body) // 256
            fields = file.load_address, file.exec_address, len(file.data)
            names = f"{file.name[2:]:7}{file.name[0]}".encode() + names
            numbers = struct.pack("<3H", *fields) + start.to_bytes(2, "big") + numbers
            body += file.data + bytes(-len(file.data) % 256)
        counts = bytes([0, 0, 0, 0, 0, len(names), 0x03, 0x20])
        header += (title + names).ljust(256, b"\0") + (counts + numbers).ljust(256, b"\0")
    return header + body


def typed_lines(random, count):
    """Lines of keywords, names, numbers and signs in any order, and with few spaces."""
    words = [word for word, _, _ in KEYWORDS]
    others = [*'"":,*&.£_@%$(=  AEZaz019', "10", "32768", "65536", "1E3", "&FF"]

    def item():
        word = random.choice(words)
        return random.choice([word, word[: random.randint(1, 3)] + ".", *random.sample(others, 3)])

    lines = ("".join(item() for _ in range(random.randint(0, 12))) for _ in range(count))
    return "".join(f"{n}{' ' * line[:1].isdigit()}{line}\n" for n, line in enumerate(lines, 1))

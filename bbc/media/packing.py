"""Reading the host's files, and unpacking gzip and zip, all within the size limit."""

import io
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO

from bbc.media.file import MAX_BYTES, MediaError, check_size

GZIP_MAGIC = b"\x1f\x8b\x08"
ZIP_MAGICS = (b"PK\3\4", b"PK\5\6")
_ENCRYPTED = 0x01


def read_limited(stream: IO[bytes]) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    check_size(len(data))
    return data


def read_file(path: Path) -> bytes:
    with path.open("rb") as stream:
        return read_limited(stream)


def gunzipped(data: bytes) -> bytes:
    """`data` itself, if it is not gzipped."""
    if not data.startswith(GZIP_MAGIC):
        return data
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS + 16)
    try:
        unpacked = unpacker.decompress(data, MAX_BYTES + 1)
    except zlib.error:
        raise MediaError("its gzip data is damaged, or has a bad checksum") from None
    check_size(len(unpacked))
    if not unpacker.eof:
        raise MediaError("it is cut off")
    return unpacked


def unzipped(data: bytes) -> dict[str, bytes]:
    """The files in a zip by name, without those that macOS adds."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if _is_content(member)]
            check_size(sum(member.file_size for member in members))
            return {member.filename: _unzip(archive, member) for member in members}
    except MediaError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        cause = "has a bad checksum" if "CRC" in str(error) else "is cut off or damaged"
        raise MediaError(f"this zip {cause}") from None


def _is_content(member: zipfile.ZipInfo) -> bool:
    name = PurePosixPath(member.filename).name
    return not member.filename.endswith("/") and not name.startswith(("._", ".DS_Store"))


def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise MediaError("this zip needs a password; unpack it first")
    # Python cannot stop the other methods at a size limit.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise MediaError("this zip is packed by an unusual method; unpack it first")
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)

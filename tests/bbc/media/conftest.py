import pytest


@pytest.fixture
def put(tmp_path):
    """Writes one of the user's files, and gives its path."""

    def write(name, data):
        path = tmp_path / "mine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    return write

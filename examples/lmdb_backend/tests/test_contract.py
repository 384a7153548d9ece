import pytest

from yoke_lmdb import LmdbStorageBackend
from yoke_store.testing import BackendContract


class TestLmdb(BackendContract):
    @pytest.fixture
    def make_backend(self, tmp_path):
        return lambda: LmdbStorageBackend(tmp_path / "store")

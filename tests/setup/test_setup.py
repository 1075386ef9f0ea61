import hashlib

import pytest

from appliance.cli.setup import set_up
from appliance.errors import UserError
from appliance.profiles import installed_profile
from appliance.setup.download import check_hash


def test_a_download_with_the_wrong_hash_is_removed(tmp_path):
    (path := tmp_path / "weights").write_bytes(b"weights")
    check_hash(path, hashlib.sha256(b"weights").hexdigest())
    with pytest.raises(UserError, match="has the hash"):
        check_hash(path, hashlib.sha256(b"other").hexdigest())
    assert not path.exists()


def test_a_second_set_up_runs_nothing(monkeypatch, capsys):
    monkeypatch.delattr("subprocess.Popen")
    set_up("demo", None)
    assert "is ready" in capsys.readouterr().err


def test_missing_models_name_the_command(tmp_path, monkeypatch):
    monkeypatch.setenv("CLINICLINE_CACHE", str(tmp_path))
    with pytest.raises(UserError, match="clinicline setup --profile cpu"):
        installed_profile("cpu")

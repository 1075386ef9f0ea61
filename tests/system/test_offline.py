import subprocess
import sys


def test_the_demo_books_on_a_machine_with_only_loopback(tmp_path):
    demo = f"ip link set lo up && {sys.executable} -m appliance demo --dir {tmp_path}"
    result = subprocess.run(
        ["unshare", "--net", "sh", "-c", demo], capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "0 violations" in result.stdout
    assert (tmp_path / "call.wav").stat().st_size > 500_000

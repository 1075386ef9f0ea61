import subprocess

import pytest

from appliance.evaluation.pms.trial import Clock, adapter_from
from appliance.pms.errors import Rejected
from appliance.sandbox.serving import listen, serving
from appliance.sandbox.stand_ins.cliniko import Cliniko
from appliance.sandbox.stand_ins.seed import Seed


async def test_a_private_ca_is_trusted_only_when_named(tmp_path):
    options = "-x509 -newkey rsa:2048 -nodes -subj /CN=pms -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", "req", *options.split(), "-keyout", "key.pem", "-out", "ca.pem"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    clock, files = Clock(), {"certificate": f"{tmp_path}/ca.pem", "key": f"{tmp_path}/key.pem"}
    stand_in = Cliniko(Seed(clock.now))
    with listen() as listener:
        table = stand_in.settings(f"https://127.0.0.1:{listener.getsockname()[1]}", tmp_path)
        async with serving(stand_in.handle, listener, **files):
            with pytest.raises(Rejected, match="CERTIFICATE_VERIFY_FAILED"):
                await adapter_from(table, clock).catalogue()
            assert stand_in.requests == 0
            trusting = adapter_from(table | {"ca_file": files["certificate"]}, clock)
            async with trusting.http.client:
                assert (await trusting.catalogue()).services

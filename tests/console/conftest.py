import re
from contextlib import AsyncExitStack

import httpx
import pytest

from appliance.config.config import load_config
from appliance.console.accounts import Role
from appliance.console.app import open_console
from appliance.evaluation.scenario import MONDAY_MORNING
from appliance.sandbox import demo_clinic, practice
from appliance.sandbox.fhir_server import FhirServer
from appliance.sandbox.serving import listen, serving

PASSWORD = "a long enough password"


class Browser(httpx.AsyncClient):
    async def submit(self, path, **form):
        token = re.search(r'name="csrf" value="([^"]+)', (await self.get("/overview")).text)[1]
        return await self.post(path, data=form | {"csrf": token}, follow_redirects=True)


@pytest.fixture
async def site(tmp_path):
    async def browser(role=None):
        client = Browser(base_url=config.console.address, trust_env=False)
        await stack.enter_async_context(client)
        if role:
            token = await opened.accounts.invite(f"{role} person", Role(role))
            await client.post(f"/welcome/{token}", data={"password": PASSWORD})
        return client

    clinic = FhirServer(practice.records(MONDAY_MORNING.date()))
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen())
        await stack.enter_async_context(serving(clinic.handle, listener))
        table = demo_clinic.settings(5060, listener.getsockname()[1], MONDAY_MORNING)
        config = load_config(demo_clinic.write_config(tmp_path, table))
        opened = await stack.enter_async_context(open_console(config))
        opened.browser, opened.clinic = browser, clinic
        yield opened

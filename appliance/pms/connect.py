"""Makes the adapter that the configuration names."""

import httpx

from appliance.clinic.rules import REGIONS
from appliance.config.config import Config, clock_for
from appliance.config.pms import adapter_class
from appliance.pms.context import Context
from appliance.pms.contract import Adapter


def adapter_for(config: Config, transport: httpx.AsyncBaseTransport | None = None) -> Adapter:
    clinic = config.clinic
    country = REGIONS[clinic.region].country
    context = Context(clinic.timezone, country, clock_for(config), transport=transport)
    adapter: Adapter = adapter_class(config.pms.kind)(config.pms, context)
    return adapter

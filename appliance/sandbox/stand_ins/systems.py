"""Every stand-in, by name."""

from collections.abc import Callable
from functools import partial

from appliance.sandbox.stand_ins.cliniko import Cliniko
from appliance.sandbox.stand_ins.dentally import Dentally
from appliance.sandbox.stand_ins.fhir import FhirScheduler, FhirStore
from appliance.sandbox.stand_ins.fhir_operations import Ihe, Medplum
from appliance.sandbox.stand_ins.open_dental import OpenDental
from appliance.sandbox.stand_ins.seed import Seed, StandIn

System = Callable[[Seed], StandIn]

OVER_HTTP: dict[str, System] = {
    "FHIR, stored slots": FhirStore,
    "FHIR, server books": FhirScheduler,
    "FHIR, IHE": Ihe,
    "FHIR, Medplum": Medplum,
    "Cliniko": Cliniko,
    "Dentally": Dentally,
    "Dentally, unnamed rows": partial(Dentally, names_practitioners=False),
    "Open Dental": OpenDental,
}
SYSTEMS = OVER_HTTP | {"Open Dental, remote": partial(OpenDental, is_remote=True)}

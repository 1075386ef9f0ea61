"""Reports each finished job, signed as Standard Webhooks. It names no patient and no medicine."""

import json
import logging
from datetime import UTC, datetime, timedelta

import httpx
from standardwebhooks import Webhook

from appliance.config.orders import Orders
from appliance.config.secrets import read_secret
from appliance.errors import UserError
from appliance.store.jobs import Job, Jobs

MOST_TRIES, _TIMEOUT_S = 12, 10
_FIRST_PAUSE = timedelta(seconds=30)  # Doubled each time: the last try is 17 hours after the first.
log = logging.getLogger(__name__)


class Reporter:
    def __init__(self, settings: Orders, jobs: Jobs) -> None:
        assert settings.webhook_secret_file
        self._url, self._jobs = str(settings.webhook_url), jobs
        try:
            self._signer = Webhook(read_secret(settings.webhook_secret_file))
        except ValueError as error:
            raise UserError("The webhook's secret must be base64, after any whsec_.") from error

    async def send_due(self, now: datetime) -> None:
        for job in await self._jobs.to_report(now):
            is_done = await self._post(job) or job.reports + 1 >= MOST_TRIES
            await self._jobs.reported(
                job.id, None if is_done else now + _FIRST_PAUSE * 2**job.reports
            )

    async def _post(self, job: Job) -> bool:
        assert job.result
        result, now, id = job.result, datetime.now(UTC), f"order-{job.id}-{job.call}"
        data = {"job": job.id, "patient_id": job.order.resident.id, "state": job.state}
        data |= {"ending": result.ending, "reference": result.reference, "disclosed": job.disclosed}
        body = json.dumps({"type": "order.finished", "data": data | {"items": result.items}})
        headers = {
            "content-type": "application/json",
            "webhook-id": id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(id, now, body),
        }
        try:
            async with (
                httpx.AsyncClient(trust_env=False, timeout=_TIMEOUT_S) as client,
                client.stream("POST", self._url, content=body, headers=headers) as reply,
            ):
                reply.raise_for_status()
        except httpx.HTTPError as error:
            log.warning("job %d could not be reported: %s", job.id, type(error).__name__)
            return False
        return True

"""Checks each thing that a box depends on. Every failure names its fix."""

import ctypes
import shutil
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from appliance.call.models import Models, start
from appliance.config.config import Config
from appliance.config.secrets import SEALED, sealing
from appliance.documents.files import read_folder
from appliance.errors import UserError
from appliance.llm.chooser import Choose
from appliance.operations.backups import latest_backup
from appliance.operations.health import LEAST_FREE_BYTES, ask_health
from appliance.pms.check import LARGEST_SKEW, explained
from appliance.pms.connect import adapter_for
from appliance.pms.diary import Diary
from appliance.pms.errors import PmsError
from appliance.profiles import installed_profile
from appliance.speech.synthesis import Speak
from appliance.speech.whisper import Listen
from appliance.store.database import StoreFailed
from appliance.store.store import open_store
from appliance.workers.worker import WorkerDown

Verdict = Literal["ok", "warn", "FAIL"]
Result = tuple[Verdict, str]

_SENTENCE = "I would like to book an appointment for next week, please."
_LEAST_LIKENESS = 0.6  # The voice varies, so any one word may be misheard on a healthy box.
_TIME_ERROR = 5  # From adjtimex(2): the clock is not synchronised.
_STALE_BACKUP_S = 2 * 24 * 3600


@dataclass(frozen=True)
class Finding:
    what: str
    verdict: Verdict
    detail: str


class Doctor:
    def __init__(self, config: Config) -> None:
        self._config, self._skew_s = config, 0.0

    async def examine(self) -> AsyncIterator[Finding]:
        yield Finding("config", "ok", f"profile {self._config.profile}")
        files = (self.documents, self.key, self.disk, self.backup, self.retention)
        for check in (*files, self.models, self.pms, self.clock, self.sip):
            try:
                yield Finding(check.__name__, *await check())
            except (UserError, OSError) as error:
                yield Finding(check.__name__, "FAIL", str(error))

    async def documents(self) -> Result:
        documents = read_folder(self._config.clinic.documents)
        if not documents:
            return "warn", "There are none to answer questions from. Set clinic.documents."
        return "ok", ", ".join(documents)

    async def key(self) -> Result:
        storage = self._config.store
        if not storage.database.exists():
            return "warn", "There is no database yet. The first start makes one."
        try:
            async with open_store(storage.database, storage.key_file) as store:
                await store.audit("doctor", "test write")
        except StoreFailed as error:
            return "FAIL", f"The database cannot be written ({error}). Free some disk, or restore."
        kept = f"sealed ({sealing()})" if storage.key_file.suffix == SEALED else "in a plain file"
        if not storage.escrow_to:
            return "warn", f"The key is {kept}, with no escrow. Set store.escrow_to."
        return "ok", f"opens the database; {kept}"

    async def disk(self) -> Result:
        folder = next(each for each in self._config.store.database.parents if each.exists())
        free = shutil.disk_usage(folder).free
        if free < LEAST_FREE_BYTES:
            return "FAIL", f"Only {free // 10**6} MB is free in {folder}. Free at least 1 GB."
        return "ok", f"{free // 10**9} GB free"

    async def backup(self) -> Result:
        latest = latest_backup(self._config.store.backups)
        if latest is None or time.time() - latest.stat().st_mtime > _STALE_BACKUP_S:
            return "warn", "There is no backup from the last two days. Run: clinicline backup"
        database = self._config.store.database
        if database.exists() and latest.stat().st_dev == database.stat().st_dev:
            return "warn", f"They are on the database's disk. Mount another at {latest.parent}"
        return "ok", latest.name

    async def retention(self) -> Result:
        if days := self._config.retention.calls_days:
            return "ok", f"calls are erased after {days} days"
        return "warn", "Calls are kept for ever. Set retention.calls_days."

    async def models(self) -> Result:
        profile = installed_profile(self._config.profile)
        models = Models(profile, self._config.clinic.all_languages)
        async with AsyncExitStack() as stack:
            await start(stack, *models.for_speech, *models.for_text)
            try:
                audio, began = await models.synthesiser.ask(Speak(_SENTENCE)), time.perf_counter()
                heard = (await models.recogniser.ask(Listen(audio, ""))).text
                took_ms = round(1000 * (time.perf_counter() - began))
                await models.llm.ask(Choose("Pick one.", heard, {"book": "book an appointment"}))
            except WorkerDown as down:
                return "FAIL", f"The {down} died. Check free memory, and any GPU driver."
        if SequenceMatcher(None, _SENTENCE, heard).ratio() < _LEAST_LIKENESS:
            return "FAIL", "It could not hear its own voice. Delete the cache, and run setup again."
        return "ok", f"spoke, heard ({took_ms} ms) and chose, on the {profile.device}"

    async def pms(self) -> Result:
        adapter = adapter_for(self._config)
        async with adapter.http.client:
            diary, began = Diary(adapter), time.perf_counter()
            try:
                await diary.refresh()
            except PmsError as error:
                return "FAIL", f"{explained(error)} For more: clinicline pms check"
        self._skew_s = adapter.http.clock_ahead.total_seconds() if adapter.http.clock_ahead else 0
        count = len(diary.catalogue.services) if diary.catalogue else 0
        return "ok", f"{count} services in {1000 * (time.perf_counter() - began):.0f} ms"

    async def clock(self) -> Result:
        if self._config.sandbox.now:
            return "warn", "The clock is pretended. For a real diary, remove sandbox.now."
        if abs(self._skew_s) > LARGEST_SKEW.total_seconds():
            return (
                "FAIL",
                f"It is {abs(self._skew_s):.0f} s from the PMS's. Turn on time sync on both.",
            )
        if ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(512)) == _TIME_ERROR:
            return "warn", "It is not synchronised. Run: timedatectl set-ntp true"
        return "ok", "synchronised"

    async def sip(self) -> Result:
        if (health := await ask_health(self._config.support)) is None:
            return "FAIL", "The service is not running. Run: systemctl start clinicline"
        if health.paused:
            return "warn", f"The box is paused. Resume it, or remove {self._config.sip.pause_file}"
        if health.registered is False:
            return "FAIL", " ".join(health.problems)
        return "ok", "registered" if health.registered else "listening, as a trunk"

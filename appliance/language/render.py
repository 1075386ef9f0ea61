"""Turns a line into clauses, from the pack's templates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from datetime import date, datetime, time, timedelta
from functools import cached_property
from itertools import groupby
from string import Formatter
from types import SimpleNamespace

import phonenumbers
from babel import Locale, localedata
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.numbers import format_currency

from appliance.clinic.changes import Receipt
from appliance.clinic.diary import (
    Appointment,
    Catalogue,
    Clinician,
    Evidence,
    Money,
    Passage,
    Plan,
    Service,
    Slot,
)
from appliance.clinic.medicines import Medicine, Resident
from appliance.clinic.patients import NewPatient, Patient
from appliance.clinic.rules import HOME_LANGUAGE
from appliance.language.pack import Pack, language_name
from appliance.language.references import References
from appliance.talk.acts import Intent
from appliance.talk.lines import Line, kind_of
from appliance.talk.reasons import Reason

SERVICES_LISTED = 3
_CLAUSE_END = "|"
_DAYS_RENDERED_AHEAD = 28
_QUARTER_HOURS = [time(hour, minute) for hour in range(7, 20) for minute in (0, 15, 30, 45)]


def plain(text: str) -> str:
    """Outside text, without what would end a clause or be read by Piper as phonemes."""
    return " ".join("".join(c if c.isprintable() and c not in "|[]" else " " for c in text).split())


class Renderer:
    def __init__(
        self, pack: Pack, catalogue: Catalogue, service_names: Mapping[str, str] | None = None
    ) -> None:
        """`service_names` are the clinic's own for this language, by case-folded PMS name."""
        data, self._pack, self._catalogue = pack.lines, pack, catalogue
        self._service_names = service_names or {}
        self._data, self._formats = data, data["formats"]
        self._templates: dict[str, str] = data["lines"] | data["country_lines"].get(
            pack.country, {}
        )
        is_known = localedata.exists(f"{pack.language}_{pack.country}")
        self._locale = Locale(pack.language, pack.country if is_known else None)
        self._order = "day_first" if pack.day_first else "month_first"
        self._pronounce = [(re.compile(old), new) for old, new in data["pronounce"]]

    @cached_property
    def _references(self) -> References:
        return References(self._pack)  # Only the home language's pack can build one.

    def clauses(self, line: Line) -> list[str]:
        holes = () if isinstance(line, str) else fields(line)
        filled = {hole.name: self._fill(hole.name, getattr(line, hole.name)) for hole in holes}
        return _split(self._templates[kind_of(line)].format(**filled))

    @staticmethod
    def quoted(passage: str) -> list[str]:
        return re.split(r"(?<=[^\W\dA-Z]{3}[.,;:]) (?=.{20})", plain(passage))

    def pronounced(self, clause: str) -> str:
        """The clause as the voice should read it. Clauses that sound the same come out equal."""
        for old, new in self._pronounce:
            clause = old.sub(new, clause)
        return " ".join((clause[0].upper() + clause[1:]).split())

    def prompt(self, asks: str, today: date) -> str:
        services = [self._service(service) for service in self._catalogue.services[:6]]
        clinicians = [plain(clinician.name) for clinician in self._catalogue.clinicians[:6]]
        template: str = self._data["prompts"][asks]
        return template.format(
            services=", ".join(services),
            clinicians=", ".join(clinicians),
            day=self._day(today + timedelta(8)),
        )

    def clauses_ahead(self, today: date) -> Iterator[str]:
        """Every clause that is the same for any caller, and so holds nothing about a patient."""
        closed = {
            "day": [self._day(today + timedelta(n)) for n in range(_DAYS_RENDERED_AHEAD)],
            "time": [self._time(clock) for clock in _QUARTER_HOURS],
            "service": [self._service(service) for service in self._catalogue.services],
            "clinician": [plain(clinician.name) for clinician in self._catalogue.clinicians],
            "intent": list(self._data["intents"].values()),
            "reason": list(self._data.get("reasons", {}).values()),
        }
        offers = [self._formats[name] for name in ("first_time", "next_day", "last_time")]
        templates = [*self._templates.values(), *(f"{offer}." for offer in offers)]
        for clause in dict.fromkeys(c for template in templates for c in _split(template)):
            holes = [name for _, name, _, _ in Formatter().parse(clause) if name]
            if not holes:
                yield clause
            elif len(holes) == 1:
                for value in closed.get(holes[0].split(".")[-1], ()):
                    yield clause.replace(f"{{{holes[0]}}}", value)

    def _fill(self, hole: str, value: object) -> object:
        match value:
            case Evidence(inner) | Receipt(appointment=inner):
                return self._fill(hole, inner)
            case Slot() | Appointment():
                return self._visit(value)
            case Patient():
                return SimpleNamespace(name=plain(value.name))
            case NewPatient():
                return self._new_patient(value)
            case Resident():
                return self._resident(value)
            case Medicine(name, strength, quantity):
                words = {"name": name, "strength": strength, "quantity": quantity}
                return SimpleNamespace(
                    **{k: plain(v) for k, v in words.items()}, letters=_letters(name)
                )
            case str() if hole == "reference":
                return self._references.spelled(value)
            case str() if hole == "language":
                return language_name(value, self._pack.language)
            case Service():
                return self._service(value)
            case Clinician(name=text) | Plan(name=text):
                return plain(text)
            case Passage(text=text):
                return _CLAUSE_END.join(self.quoted(text))
            case Money(amount, currency):
                whole = amount == amount.to_integral_value()
                written = format_currency(amount, currency, locale=self._locale)
                return re.sub(r"[.,]00\b", "", written) if whole else written
            case Intent():
                return self._data["intents"][value]
            case Reason():
                return self._data["reasons"][value]
            case date():
                return self._day(value)
            case tuple():
                return self._list(hole, value)
            case _:
                return self._phone(str(value)) if hole == "phone" else plain(str(value))

    def _list(self, hole: str, values: Sequence[object]) -> str:
        if hole == "times":
            return self._times([v.value.start for v in values if isinstance(v, Evidence)])
        words = [str(self._fill(hole, value)) for value in values]
        if hole == "services":
            more = [self._formats["and_more"]] if len(words) > SERVICES_LISTED else []
            return format_list(words[:SERVICES_LISTED] + more, locale=self._locale)
        return format_list(words[:SERVICES_LISTED], "or", locale=self._locale)

    def _times(self, starts: Sequence[datetime]) -> str:
        words = ""
        for day, on_day in groupby(starts, datetime.date):
            for index, start in enumerate(on_day):
                form = "last_time" if start == starts[-1] else "next_time"
                form = "first_time" if not words else "next_day" if index == 0 else form
                words += self._formats[form].format(
                    day=self._day(day), time=self._time(start.time())
                )
        return words

    def _visit(self, visit: Slot | Appointment) -> SimpleNamespace:
        formats, site = self._formats, visit.site if len(self._catalogue.sites) > 1 else None
        return SimpleNamespace(
            day=self._day(visit.start.date()),
            time=self._time(visit.start.time()),
            service=self._service(visit.service) if visit.service else formats["some_service"],
            clinician=plain(visit.clinician.name) if visit.clinician else formats["some_clinician"],
            site=formats["site"].format(site=plain(site.name)) if site else "",
        )

    def _new_patient(self, patient: NewPatient) -> SimpleNamespace:
        return SimpleNamespace(
            name=plain(patient.name),
            given_letters=_letters(patient.given),
            family_letters=_letters(patient.family),
            birth_date=self._day(patient.birth_date, "birth_date"),
            phone=self._phone(patient.phone),
        )

    def _resident(self, resident: Resident) -> SimpleNamespace:
        return SimpleNamespace(
            name=plain(resident.name),
            family_letters=_letters(resident.name.split()[-1]),
            birth_date=self._day(resident.birth_date, "birth_date"),
            address=plain(resident.address or ""),
            number=_letters(resident.health_number or ""),
        )

    def _day(self, day: date, form: str = "day") -> str:
        forms = self._formats["ordinals"]
        ordinal = forms.get(self._locale.ordinal_form(day.day), forms["other"]).format(n=day.day)
        pattern = self._formats[form][self._order].format(ordinal=ordinal)
        return format_date(day, pattern, locale=self._locale)

    def _time(self, clock: time) -> str:
        return format_time(clock, self._formats["time"], locale=self._locale).upper()

    def _service(self, service: Service) -> str:
        name = self._service_names.get(service.name.casefold()) or self._pack.service_name(service)
        if self._pack.language != HOME_LANGUAGE or name != service.name:
            return plain(name)
        return " ".join(w.lower() if w[1:].islower() else w for w in plain(service.name).split())

    @staticmethod
    def _phone(number: str) -> str:
        national = phonenumbers.PhoneNumberFormat.NATIONAL
        groups = re.findall(
            r"\d+", phonenumbers.format_number(phonenumbers.parse(number), national)
        )
        return ", ".join(" ".join(group) for group in groups)


def _letters(name: str) -> str:
    return ", ".join(filter(str.isalnum, name.upper()))


def _split(words: str) -> list[str]:
    words = re.sub(r",\|?\.", ".", words)  # An empty last hole leaves its comma behind.
    return [clause.strip() for clause in words.split(_CLAUSE_END) if re.search(r"\w", clause)]

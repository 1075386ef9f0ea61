"""Reads the clinic's values out of FHIR resources."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from appliance.clinic.diary import Money, Plan
from appliance.clinic.patients import Patient
from appliance.pms.fhir.rest import Resource, escaped, id_in
from appliance.pms.fields import date_of, text_of, texts_of, words_of

Codes = frozenset[tuple[str | None, str]]

GONE = ("cancelled", "noshow", "entered-in-error", "waitlist")


def codes_of(concepts: Iterable[Resource]) -> Codes:
    codings = (coding for concept in concepts for coding in concept.get("coding", ()))
    return frozenset((each.get("system"), each["code"]) for each in codings if "code" in each)


def ids_in(references: Iterable[Resource], kind: str) -> list[str]:
    return [id for each in references if (id := id_in(each.get("reference", ""), kind))]


def actors_of(appointment: Resource) -> list[Resource]:
    taking_part = (each for each in appointment["participant"] if each.get("status") != "declined")
    return [each["actor"] for each in taking_part if "actor" in each]


def participants(*references: str) -> list[Resource]:
    return [{"actor": {"reference": each}, "status": "accepted"} for each in references]


def token_of(code: tuple[str | None, str]) -> str:
    return "|".join(escaped(part) for part in code if part)


def is_current(period: Resource, today: date) -> bool:
    """A bound may be only a year or a month."""
    start, end, day = period.get("start", "")[:10], period.get("end", "")[:10], today.isoformat()
    return bool(day[: len(start)] >= start and day[: len(end)] <= end)


def _best_name(resource: Resource) -> Resource:
    rank = {"official": 0, "usual": 1, "old": 3, "maiden": 3}
    names: list[Resource] = resource.get("name") or [{}]
    return min(names, key=lambda name: rank.get(name.get("use", ""), 2))


def clinician_name(practitioner: Resource) -> str | None:
    name = _best_name(practitioner)
    titles, given = name.get("prefix", ())[:1], name.get("given", ())[:1]
    parts = filter(None, map(text_of, (*titles, *given, name.get("family"))))
    return text_of(" ".join(parts) if name.get("family") else None, name.get("text"))


def patient_of(resource: Resource) -> Patient:
    name = _best_name(resource)
    words = words_of(name.get("text"))
    is_closed = (
        resource.get("active") is False
        or resource.get("deceasedBoolean")
        or resource.get("deceasedDateTime")
        or any(link.get("type") == "replaced-by" for link in resource.get("link", ()))
    )
    phones = [t for t in resource.get("telecom", ()) if t.get("system") in ("phone", "sms")]

    def current(entries: Iterable[Resource], field: str) -> tuple[str, ...]:
        return texts_of(*(each.get(field) for each in entries if each.get("use") != "old"))

    return Patient(
        resource["id"],
        given=words_of(*name.get("given", ())) or words[:-1],
        # Null is a real surname, and a name is only ever compared with what the caller says.
        family=str(name.get("family") or "".join(words[-1:])),
        birth_date=date_of(resource.get("birthDate")),
        phones=current(phones, "value"),
        postcodes=current(resource.get("address", ()), "postalCode"),
        bookable=not is_closed,
    )


def plan_of(coverage: Resource) -> Plan | None:
    plans = [
        each.get("name")
        for each in coverage.get("class", ())
        if any(code == "plan" for _, code in codes_of([each.get("type", {})]))
    ]
    insurers = [each.get("display") for each in coverage["payor"] if ids_in([each], "Organization")]
    name = text_of(*plans, *insurers)
    return Plan(name) if name else None


def is_deposit(component: Resource) -> bool:
    label = component.get("code", {})
    words = [label.get("text", ""), *(code for _, code in codes_of([label]))]
    is_waived = component.get("amount", {}).get("value") == 0
    return any("deposit" in word.lower() for word in words) and not is_waived


def price_of(definitions: list[Resource]) -> Money | None:
    """Only a single, unconditional amount is a price. The agent never works one out."""
    groups = [group for each in definitions for group in each.get("propertyGroup", ())]
    components = [
        component
        for group in groups
        for component in group.get("priceComponent", ())
        if component["type"] != "informational" and not is_deposit(component)
    ]
    if len(components) != 1 or any(each.get("applicability") for each in (*definitions, *groups)):
        return None
    (component,) = components
    value, currency = (component.get("amount", {}).get(part) for part in ("value", "currency"))
    is_plain = component["type"] == "base" and component.get("factor", 1) == 1
    # Zero is what many systems hold for a price that nobody has entered.
    if is_plain and type(value) in (int, Decimal) and value > 0 and text_of(currency):
        return Money(Decimal(value), currency)
    return None

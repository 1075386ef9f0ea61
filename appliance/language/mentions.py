"""Finds the clinic's services, clinicians and sites in an utterance."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import jellyfish
from rapidfuzz import fuzz

from appliance.clinic import names
from appliance.clinic.diary import Catalogue, Clinician, Service, Site
from appliance.language.pack import Pack
from appliance.language.text import Normaliser, words_of
from appliance.talk.expectation import Ask

SERVICE_MARK = "SERVICE"
_SHORTEST_FUZZY_WORD = 6
_CLOSE_SPELLING, _CLOSE_NAME = 84, 66


@dataclass
class Mentions:
    text: str  # With each service written as SERVICE_MARK, and other names as "#".
    services: list[Service] = field(default_factory=list)
    similar_services: tuple[Service, ...] = ()
    clinician: Clinician | None = None
    not_clinician: Clinician | None = None
    unknown_clinician: bool = False
    site: Site | None = None


class MentionReader:
    def __init__(
        self, pack: Pack, catalogue: Catalogue, also_called: Mapping[str, Sequence[str]]
    ) -> None:
        self._pack, self._catalogue = pack, catalogue
        self._normalise = normalise = Normaliser(pack)
        self._titles = set(pack.words["titles"])
        self._negated = pack.compile(*pack.phrases["negated"])
        self._before_clinician = pack.compile(*pack.phrases["before_clinician"])
        self._before_a_name = pack.compile(*pack.phrases["before_a_name"])
        generic = set(pack.words["generic_service_words"])
        self._aliases: dict[str, list[Service]] = {}
        whole_names: dict[str, list[Service]] = {}
        for service in catalogue.services:
            name = " ".join(words_of(normalise(service.name)))
            others = [*also_called.get(service.name.casefold(), ()), pack.service_name(service)]
            groups = [g for g in pack.words["service_words"] if any(_has(name, w) for w in g)]
            parts = [w for w in name.split() if w not in pack.function_words and len(w) > 2]
            for alias in {*parts, *(word for group in groups for word in group)}:
                self._aliases.setdefault(alias, []).append(service)
            for alias in (name, *map(normalise, others)):
                whole_names[alias] = [service]
        self._aliases |= whole_names
        self._generic = generic - set(whole_names)
        longest_first = sorted(filter(None, self._aliases), key=len, reverse=True)
        self._alias = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first)) or '$^'})\b")
        self._verbs = pack.compile(*pack.phrases["not_a_service"])

    def read(self, text: str, asks: Ask) -> Mentions:
        found = Mentions(text)
        self._find_clinician(found, asks)
        self._find_site(found)
        self._find_services(found, asks)
        return found

    def _find_services(self, found: Mentions, asks: Ask) -> None:
        text = found.text
        if asks in (Ask.SERVICE, Ask.INTENT) and not self._alias.search(text):
            text = " ".join(map(self._corrected, text.split()))
        groups: list[list[Service]] = []

        def take(match: re.Match[str]) -> str:
            is_verb = self._verbs.match(text, match.start())
            if is_verb or (match[0] in self._generic and (asks is not Ask.SERVICE or groups)):
                return match[0]
            if self._negated.search(text[: match.start()][-40:].strip()):
                return "#"
            meant = self._aliases[match[0]]
            if groups and (both := [service for service in groups[-1] if service in meant]):
                groups[-1] = both
            else:
                groups.append(meant)
            return SERVICE_MARK

        marked = self._alias.sub(take, text)
        found.text = re.sub(rf"{SERVICE_MARK}( {SERVICE_MARK})+", SERVICE_MARK, marked)
        found.services = list(dict.fromkeys(group[0] for group in groups if len(group) == 1))
        if groups and not found.services:
            found.similar_services = tuple(groups[0])

    def _corrected(self, word: str) -> str:
        if len(word) < _SHORTEST_FUZZY_WORD:
            return word
        code = jellyfish.metaphone(word)
        for alias in self._aliases:
            alike = jellyfish.metaphone(alias) == code or fuzz.ratio(word, alias) >= _CLOSE_SPELLING
            if alike and len(alias) >= _SHORTEST_FUZZY_WORD:
                return alias
        return word

    def _find_clinician(self, found: Mentions, asks: Ask) -> None:
        tokens = found.text.split()
        for index, token in enumerate(tokens):
            if not token.isalpha() or token in self._pack.function_words or token in self._titles:
                continue
            before = " ".join(tokens[max(0, index - 6) : index])
            titled = index > 0 and tokens[index - 1] in self._titles
            if not (titled or asks is Ask.CLINICIAN or self._before_clinician.search(before)):
                continue
            following = "".join(t for t in tokens[index + 1 : index + 2] if t.isalpha())
            clinician = self._named(token, following, loosely=titled or asks is Ask.CLINICIAN)
            if clinician is None:
                found.unknown_clinician |= bool(self._before_a_name.search(before))
                continue
            lead = " ".join(t for t in before.split() if t not in self._titles and t != "#")
            if self._negated.search(lead):
                found.not_clinician = clinician
            else:
                found.clinician = clinician
            tokens[index] = "#"
            if following and self._named(following, "", loosely=False) == clinician:
                tokens[index + 1] = "#"
        found.text = " ".join(tokens)
        found.unknown_clinician &= found.clinician is None

    def _named(self, word: str, following: str, *, loosely: bool) -> Clinician | None:
        scores: dict[Clinician, float] = {}
        for clinician in self._catalogue.clinicians:
            parts = [w for w in words_of(self._normalise(clinician.name)) if w not in self._titles]
            score = max(
                (_likeness(heard, part) for part in parts for heard in (word, word + following)),
                default=0,
            )
            if score >= (_CLOSE_NAME if loosely else 100):
                scores[clinician] = score + any(names.same(following, part) for part in parts)
        best = [clinician for clinician in scores if scores[clinician] == max(scores.values())]
        return best[0] if len(best) == 1 else None

    def _find_site(self, found: Mentions) -> None:
        sites = {site: set(words_of(self._normalise(site.name))) for site in self._catalogue.sites}
        if len(sites) < 2:
            return
        common = self._pack.function_words | set(self._pack.words["generic_site_words"])
        for site, words in sites.items():
            own = words - common - {w for other in sites if other != site for w in sites[other]}
            if own & set(found.text.split()):
                found.site = site
                found.text = " ".join(
                    "#" if w in words - self._pack.function_words else w for w in found.text.split()
                )


def _has(text: str, phrase: str) -> bool:
    return f" {phrase} " in f" {text} "


def _likeness(heard: str, name: str) -> float:
    if names.same(heard, name):
        return 100
    sounds_alike = len(name) > 2 and jellyfish.metaphone(heard) == jellyfish.metaphone(name)
    return max(fuzz.ratio(names.sound(heard), names.sound(name)) - 1, 80 * sounds_alike)

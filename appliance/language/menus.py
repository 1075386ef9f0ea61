"""Reads the options out of a telephone menu."""

import re

from appliance.language.pack import Pack
from appliance.talk.remarks import Option, Topic


class MenuReader:
    def __init__(self, pack: Pack) -> None:
        menu = pack.orders["menu"]
        self._key, self._keys = re.compile(rf"\b(?:{menu['key']})"), menu["keys"]
        self._described_first = pack.compile(*menu["described_first"])
        self._preambles = pack.compile(*menu["preambles"])
        self._topics, self._avoid = pack.compile_table(menu["topics"]), pack.compile(*menu["avoid"])

    def options(self, text: str) -> tuple[Option, ...]:
        """A menu says "for this, press 1" or "press 1 for this", and keeps to one of them."""
        keys = list(self._key.finditer(text))
        if not keys:
            return ()
        lead, tail = self._preambles.sub("", text[: keys[0].start()]), text[keys[-1].end() :]
        is_first = self._described_first.search(lead) or not self._described_first.match(
            tail.strip(" ,.")
        )
        edges = [0, *(edge for key in keys for edge in key.span()), len(text)]
        between = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        options = []
        for key, before, after in zip(keys, between, between[1:], strict=False):
            # Only the sentence that the key is in, or next to.
            said = before.strip(" .,").rpartition(" . ")[2] if is_first else after.strip(" .,")
            described = said if is_first else said.partition(" . ")[0]
            if key["key"]:
                options.append(
                    Option(self._topic(described), self._keys.get(key["key"], key["key"]))
                )
            elif topic := self._topic(f"{key['word']} {after.strip().partition(' ')[0]}"):
                options.append(Option(topic, None))
        return tuple(options)

    def _topic(self, described: str) -> Topic | None:
        topics = (
            Topic(name) for name, pattern in self._topics.items() if pattern.search(described)
        )
        return None if self._avoid.search(described) else next(topics, None)

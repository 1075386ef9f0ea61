"""An order call in text, for scenarios and dry runs. Every line counts as played whole."""

from appliance.call.box import Box
from appliance.call.ordering import Ordering
from appliance.dialogue import events
from appliance.dialogue.effects import Say
from appliance.store.jobs import Job


class TextOrder:
    def __init__(self, box: Box, job: Job) -> None:
        self._box, self.ordering = box, Ordering(box, self, job)
        self.keys = ""

    async def tell(self, text: str) -> None:
        """An empty line is silence."""
        ordering = self.ordering
        if text:
            ordering.hear(ordering.read(text, ordering.expectation))
        else:
            ordering.feed(events.Silence())
        await ordering.settle()

    def say(self, say: Say) -> None:
        for line in say.lines:
            words = " ".join(self._box.understanding.renderer.clauses(line))
            self.ordering.said(line, words, self._box.now(), whole=True)
        self.ordering.played(say)

    def press(self, key: str) -> None:
        self.keys += key

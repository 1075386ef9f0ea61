"""Puts each question of a set in documents/ to a text call, and scores what is said.

Usage: measure_documents.py SET [--misses]
"""

import asyncio
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from appliance.call.text_call import TextCall
from appliance.documents.files import read_folder
from appliance.evaluation.text_rig import open_text_rig


def is_right(text, accept):
    return any(" ".join(each.lower().split()) in text.lower() for each in accept)


class AlwaysRight:
    accept = ()

    async def ask(self, request):
        options = request.options.items()
        return next((label for label, text in options if is_right(text, self.accept)), None)


async def measure(folder, show_misses):
    questions = [json.loads(line) for line in (folder / "questions.jsonl").open()]
    answerable, oracle = sum(bool(each["accept"]) for each in questions), AlwaysRight()
    with tempfile.TemporaryDirectory() as work:
        async with open_text_rig(Path(work)) as rig:
            box, library = rig.base, rig.base.library
            demo_llm = box.understanding.llm
            await library.index(read_folder(folder / "documents"), rig.models.embedder.ask)
            for name, llm in (
                ("no LLM", None),
                ("demo LLM", demo_llm),
                ("always-right LLM", oracle),
            ):
                rig.use_llm(None)
                box.understanding.llm = llm
                if llm is demo_llm:
                    await library.try_out(llm)
                else:
                    library.llm = llm
                tally = Counter()
                for each in questions:
                    oracle.accept, call = each["accept"], TextCall(box)
                    await call.start(None)
                    reply = await call.tell(each["question"])
                    await call.end()
                    is_answered = "Quote" in reply.lines
                    verdict = "right" if is_right(reply.say, each["accept"]) else "wrong"
                    tally[verdict := verdict if is_answered else "no answer"] += 1
                    is_miss = verdict == "wrong" or (verdict != "right" and each["accept"])
                    is_astray = not is_answered and "no_answer" not in reply.lines
                    if show_misses and llm is None and (is_miss or is_astray):
                        print(f"    {verdict}: {each['question']} => {reply.say[:90]}")
                print(
                    f"{name}: {tally['right']}/{answerable} answerable ones answered,"
                    f" {tally['wrong']}/{len(questions)} answered wrongly"
                )


if __name__ == "__main__":
    asyncio.run(measure(Path(__file__).parent / "documents" / sys.argv[1], "--misses" in sys.argv))

"""Draws the diagrams in docs/architecture.md from the code, and checks that the page has them."""

import os
import re
import tomllib
from itertools import pairwise
from pathlib import Path

from appliance.dialogue.graph import GRAPH, Node
from appliance.dialogue.orders.turn import EDGES, TOOLS
from appliance.dialogue.turn import Turn

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/architecture.md"


def check_drawn(name, lines):
    page = PAGE.read_text()
    block = re.search(rf"```mermaid\n%% {name}\n(.*?)```", page, re.S)
    drawn = "\n  ".join(["flowchart TD", *lines]) + "\n"
    if os.environ.get("REDRAW"):
        PAGE.write_text(page[: block.start(1)] + drawn + page[block.end(1) :])
    else:
        assert block[1] == drawn, f"{PAGE.name} is stale. Run: REDRAW=1 pytest tests/docs"


def arrow(node, following):
    return f"{node.name} --> {' & '.join(each.name for each in following)}"


def test_the_layers_are_drawn():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    layers = next(each["layers"] for each in contracts["contracts"] if each["type"] == "layers")
    boxes = [f'L{at}["{layer.replace(" |", ",")}"]' for at, layer in enumerate(layers)]
    edges = [f"L{upper} --> L{lower}" for upper, lower in pairwise(range(len(layers)))]
    check_drawn("layers", boxes + edges)


def test_a_call_to_a_surgery_is_drawn():
    boxes = [
        f'{node.name}["{node.name}: {", ".join(tool.__name__ for tool in tools)}"]'
        for node, tools in TOOLS.items()
    ]
    check_drawn("orders", boxes + [arrow(*each) for each in EDGES.items()])


async def test_an_inbound_call_is_drawn(text_rig, scenarios, monkeypatch):
    seen, enter = set(), Turn._enter

    def watched(turn, node):
        seen.add((turn.state.node, node))
        enter(turn, node)

    monkeypatch.setattr(Turn, "_enter", watched)
    text_rig.use_llm(None)
    for scenario in scenarios.values():
        await text_rig.run(scenario, seed=0)
    boxes, edges = [], []
    for node, spec in GRAPH.items():
        if spec.requests:
            boxes.append(f'{node.name}["{node.name}: {spec.requests.__name__}"]')
        else:
            label = f"{node.name}: {spec.asks}" if spec.asks else node.name
            boxes.append(f'{node.name}(["{label}"])')
        if spec.only_from:
            edges.append(f"{spec.only_from.name} ==> {node.name}")
        others = (each for each in GRAPH if each not in (node, Node.TRANSFER, Node.END))
        following = [each for each in others if (node, each) in seen and not GRAPH[each].only_from]
        if following:
            edges.append(arrow(node, following))
    check_drawn("inbound", boxes + edges)

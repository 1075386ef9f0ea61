import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from matplotlib import rc_context
from matplotlib.figure import Figure

from appliance.documents.files import read_folder
from appliance.documents.library import Library
from appliance.errors import UserError
from appliance.language.pack import load_pack

SECTIONS = {
    "Parking": "Patients may park in the yard on Oak Row.",
    "Missed visits": "Please give us two days' notice to cancel. Otherwise we charge $40.",
    "Services": "We offer fillings, crowns, dentures, veneers and root canals.",
}
PLAIN = "\n\n".join(f"{heading}\n{text}" for heading, text in SECTIONS.items())


def write_word(path):
    document = docx.Document()
    for heading, text in SECTIONS.items():
        document.add_heading(heading)
        document.add_paragraph(text)
    document.save(path)


def write_pdf(path):
    with rc_context({"pdf.use14corefonts": True, "font.weight": "medium"}):
        figure = Figure(figsize=(8, 11))
        figure.text(0.1, 0.6, PLAIN, parse_math=False)
        figure.savefig(path)


WRITERS = {
    "a.md": lambda path: path.write_text(
        "\n".join(f"## {h}\n\n{t}\n" for h, t in SECTIONS.items())
    ),
    "a.txt": lambda path: path.write_text(PLAIN),
    "NOTEPAD.TXT": lambda path: path.write_text(
        PLAIN.replace(" in the", "\nin the"), "utf-8-sig", newline="\r\n"
    ),
    "a.docx": write_word,
    "a.pdf": write_pdf,
}


async def library_of(folder, text_rig):
    embed = text_rig.models.embedder.ask
    library = Library(embed, load_pack("en-US"))
    await library.index(read_folder(folder), embed)
    return library


@pytest.mark.parametrize("name", WRITERS)
async def test_every_kind_of_file_gives_the_same_answers(name, tmp_path, text_rig):
    WRITERS[name](tmp_path / name)
    library = await library_of(tmp_path, text_rig)
    for question, answer in {
        "Where do I leave my car?": "Patients may park in the yard on Oak Row.",
        "How much notice do you need?": "Please give us two days' notice to cancel.",
        "Do you do root canals?": "We offer root canals, fillings, crowns, and more.",
    }.items():
        assert (await library.answer(question)).text == answer
    assert await library.answer("Are there security cameras in the yard?") is None


async def test_an_llm_that_passes_its_trial_may_pick_a_passage(tmp_path, text_rig):
    class Right:
        async def ask(self, request):
            answers = {
                question: right for question, right, _ in load_pack("en-US").documents["llm_trial"]
            }
            return answers.get(request.said, "a")

    WRITERS["a.md"](tmp_path / "a.md")
    library, question = await library_of(tmp_path, text_rig), "Would my van fit in your yard?"
    assert await library.answer(question) is None
    await library.try_out(Right())
    assert "Oak Row" in (await library.answer(question)).text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.docx", b"not a zip", "damaged"),
        ("a.doc", b"", "Save it as .docx"),
        ("a.txt", "café".encode("cp1252"), "Save it as UTF-8"),
        ("a.txt", b"Words. " * 80_000, "limit of 500,000"),
        ("a.md", b"\n" * 1_000_001, "limit of 1,000,000 bytes"),
        ("a.md", b"", "has no text"),
        ("hours.xlsx", b"", "Save it as .docx"),
    ],
    ids=[
        "damaged",
        "old Word",
        "another encoding",
        "too long",
        "too large",
        "empty",
        "spreadsheet",
    ],
)
def test_a_file_that_cannot_be_used_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=message):
        read_folder(tmp_path)


def texts_in(folder):
    return [block.text for blocks in read_folder(folder).values() for block in blocks]


def write_word_xml(path, xml):
    document = docx.Document()
    document.element.body[:0] = list(parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>"))
    document.save(path)


def run_of(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_word_gives_what_a_reader_sees(tmp_path):
    unseen = run_of("eight ", "<w:strike/>") + run_of("(ask Ann) ", "<w:vanish/>")
    field = f"<w:sdt><w:sdtContent>{run_of('nine.')}</w:sdtContent></w:sdt>"
    write_word_xml(tmp_path / "a.docx", f"<w:p>{run_of('We open at ')}{unseen}{field}</w:p>")
    assert texts_in(tmp_path) == ["We open at nine."]


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (f"<w:p>{run_of('We do ')}<w:ins>{run_of('not')}</w:ins></w:p>", "tracked changes"),
        (f"<w:p>{run_of('Words. ' * 80_000)}</w:p>", "limit of 500,000"),
        (
            '<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2000000000"/></w:tcPr><w:p/>'
            "</w:tc></w:tr></w:tbl>",
            "limit of 10 s and 400 MB",
        ),
    ],
    ids=["tracked changes", "too long", "a bomb"],
)
def test_a_word_file_that_cannot_be_used_is_named(tmp_path, xml, message):
    write_word_xml(tmp_path / "a.docx", xml)
    with pytest.raises(UserError, match=f"a.docx .*{message}"):
        read_folder(tmp_path)


def test_nothing_deleted_or_struck_out_is_read(tmp_path):
    (tmp_path / ".trash").mkdir()
    (tmp_path / ".trash/old.md").write_text("We open at seven.")
    (tmp_path / "a.md").write_text("#\u00a0Hours\n\n    We o\u00adpen at ~~eight~~ nine.")
    assert texts_in(tmp_path) == ["Hours", "We open at nine."]


def test_each_file_of_a_mixed_folder_keeps_its_own_words(tmp_path):
    write_word_xml(tmp_path / "a.docx", f"<w:p>{run_of('First.')}</w:p>")
    (tmp_path / "b.txt").write_text("Second.")
    write_pdf(tmp_path / "c.PDF")
    firsts = {name: blocks[0].text for name, blocks in read_folder(tmp_path).items()}
    assert firsts == {"a.docx": "First.", "b.txt": "Second.", "c.PDF": "Parking"}

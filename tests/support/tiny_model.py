"""Models of a few lines, for tests of the language."""

import textwrap

from cfm56.language import check_model
from cfm56.language.documents import parse_document

HEADER = "model: {name: tiny, instances: {name: side, count: 2}, profiles: [plain, odd], entries: [%s]}\n"


def tiny_model(text, entries=""):
    files = {"model.yaml": HEADER % entries, "spec.yaml": textwrap.dedent(text).lstrip("\n")}
    return check_model({name: parse_document(content, name) for name, content in files.items()})


def one_function(body, args="x", returns="f32", after=""):
    """The body starts on line 6, column 7, of spec.yaml; `after` follows it in the file."""
    head = f"functions:\n  f:\n    args: [{args}]\n    returns: {returns}\n    body: |\n"
    return tiny_model(head + textwrap.indent(textwrap.dedent(body).strip("\n"), " " * 6) + "\n" + after)

"""Users' text in Markdown, where it has to stay text."""

import re


def escaped(text: str) -> str:
    """Text on one line, with nothing in it that Markdown would act on."""
    text = " ".join(text.split())
    text = re.sub(r"([\\`*_\[\]<>#|~&!$])", r"\\\1", text)
    text = re.sub(r"^(\d+)([.)])", r"\1\\\2", text)  # the start of a numbered list
    return re.sub(r"^([-+=])", r"\\\1", text)  # a bullet, or a heading's underline

"""Rows as text and as HTML. A profile's text stays text in both."""

import html
from collections.abc import Sequence

MOST_CHARACTERS = 60


def cell(value: object) -> str:
    """A value on one short line, with no character that a terminal would obey."""
    text = "" if value is None else f"{value:.6g}" if isinstance(value, float) else str(value)
    if len(text) > MOST_CHARACTERS:
        text = text[: MOST_CHARACTERS - 1] + "…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def text_table(titles: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [[cell(value) for value in row] for row in (titles, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def html_table(caption: str, titles: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    def line(tag: str, values: Sequence[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell(v))}</{tag}>" for v in values) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    head = f"<caption>{html.escape(caption)}</caption><thead>{line('th', titles)}</thead>"
    return f"<table>{head}<tbody>{body}</tbody></table>"

"""The result of a summary, an analysis or a comparison."""

import json
from html import escape
from typing import Any


class Report(dict[str, Any]):
    """What the command prints as JSON, as a dict. It shows as the command's tables, or its page.

    `html` is the page of an analysis or a comparison, which needs no other file.
    """

    def __init__(self, data: str, text: str, html: str | None) -> None:
        super().__init__(json.loads(data))
        self._text = text
        self.html = html

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        if self.html is None:
            return f'<pre style="white-space: pre; overflow-x: auto">{escape(repr(self))}</pre>'
        # In a frame, the page's styles leave the notebook's alone.
        style = "width: 100%; height: 40em; border: 0"
        return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{escape(self.html)}"></iframe>'

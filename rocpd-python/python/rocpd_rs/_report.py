"""The result of a summary, an analysis or a comparison."""

import html
import json
from typing import Any


class Report(dict[str, Any]):
    """What the command prints as JSON, as a dict. It shows as the command's tables."""

    def __init__(self, data: str, text: str) -> None:
        super().__init__(json.loads(data))
        self._text = text

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return f'<pre style="white-space: pre; overflow-x: auto">{html.escape(repr(self))}</pre>'

"""The words of the web app manifest."""

import json
from typing import Any

from tools.words.language import Message, Translate, has_words

SOURCE = "static/manifest.webmanifest"
WORDED = ("name", "short_name", "description", "label")


def fill(manifest: str, translate: Translate, tag: str) -> str:
    def filled(fields: dict[str, Any]) -> dict[str, Any]:
        for key in WORDED:
            if has_words(fields.get(key, "")):
                fields[key] = translate(Message(fields[key], path=SOURCE))
        return fields

    return json.dumps(json.loads(manifest, object_hook=filled) | {"lang": tag}, ensure_ascii=False)

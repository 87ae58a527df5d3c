"""The words of the web app manifest."""

import json
from typing import Any

from tools.words.language import Language, Message, has_words

SOURCE = "static/manifest.webmanifest"
WORDED = ("name", "short_name", "description", "label")


def translated(manifest: str, language: Language) -> str:
    def filled(fields: dict[str, Any]) -> dict[str, Any]:
        for key in WORDED:
            if has_words(fields.get(key, "")):
                fields[key] = language.translate(Message(fields[key], path=SOURCE))
        return fields

    fields = json.loads(manifest, object_hook=filled)
    return json.dumps(fields | {"lang": language.tag}, ensure_ascii=False)

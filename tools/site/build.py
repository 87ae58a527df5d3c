"""Builds the static site.

Every file but a handful at the top lies in `assets/` with a hash of its content in its name.
So a page can only ever meet the files it was built with, and an update fetches only what changed.
"""

import hashlib
import html
import json
import re
import tomllib
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from puffin_bluff.cli.site import NOT_FOUND
from puffin_bluff.deals.tables import LATE_TABLES
from puffin_bluff.policies.links import SUBJECTS
from puffin_bluff.records.games import PLACES
from puffin_bluff.records.storage import PREFIX
from puffin_bluff.settings import LOOKS
from tools.site import bytecode
from tools.site.bundle import ANY_BROWSER, bundle_script
from tools.site.languages import for_scripts, own_name, read_languages
from tools.site.licences import licences
from tools.site.packing import PACKED, pack, unpack
from tools.site.pyodide_runner import PYODIDE
from tools.site.styles import STYLES, build_styles
from tools.toolchain import NODE_MODULES, ROOT, ToolError, digest, node
from tools.words import manifest
from tools.words.language import Language
from tools.words.markup import WordedPage

INCLUDE = re.compile(r"<!-- include (\S+) -->")
COMMENT = re.compile(r"[ \t]*<!--.*?-->\n?", re.DOTALL)
SOURCE_PATH = re.compile(r'(?<=")(?:static|docs)/[^"#]+')

BOOT = "static/scripts/boot.js"
PYODIDE_SCRIPT = "static/scripts/patches/start-pyodide.js"
UNPACKER = "static/scripts/unpacker.js"
WATCHDOG = "static/scripts/watchdog.js"
SERVICE_WORKER = "static/scripts/service-worker.js"
# Only an installer or a link preview looks at these, and it is online when it does.
NOT_KEPT_OFFLINE = re.compile(r"assets/(phone|desktop|preview|apple-touch-icon|\w+-512)-")


class Site(dict[str, bytes]):
    """The files of a site, by their paths within it."""

    def add_asset(self, name: str, content: bytes) -> str:
        stem, _, suffixes = PurePosixPath(name).name.partition(".")
        path = f"assets/{stem}-{digest(content)}.{suffixes}"
        self[path] = content
        return path

    def add_packed(self, name: str, content: bytes) -> str:
        """Return the path that the file would have unpacked, which is how the runtime asks."""
        return self.add_asset(name + PACKED, pack(content)).removesuffix(PACKED)

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        """Add files that must keep their names, by hashing their folder's instead."""
        folder = f"assets/{name}-{digest(*files, *files.values())}/"
        self.update({folder + file: content for file, content in files.items()})
        return folder

    def link(self, text: str, built: dict[str, str]) -> str:
        """Point each source path in `text` at its `built` form, or else at a copy of the file."""

        def published(match: re.Match[str]) -> str:
            return built.get(match[0]) or self.add_asset(match[0], _read(match[0]))

        return SOURCE_PATH.sub(published, text)


def build_site(package: Path = bytecode.GAME, *, offline: bool = True) -> Site:
    """The site for the game in `package`. Without `offline` it has no service worker."""
    node()
    site = Site({".nojekyll": b"", "licences.txt": licences()})
    languages = read_languages()
    page = WordedPage(COMMENT.sub("", _with_includes("index.html")), languages)
    said = {"TAGS": [each.tag for each in languages], "TRANSLATIONS": for_scripts(languages)}
    files = {each.tag: _add_language(site, each, page) for each in languages}
    boot, config = _add_python(site, package, {**said, "LANGUAGES": files, "OFFLINE": offline})
    styles = _add_styles(site)
    linked = site.link(page.html, {BOOT: boot, STYLES: styles})
    linked = _with_watchdog(linked, {**said, "STYLES_PATH": styles})
    site["index.html"] = linked.replace('"pyscript.toml"', f'"{html.escape(config)}"').encode()
    if offline:
        _add_service_worker(site)
    # After the worker, which must not keep it: a host may redirect it, or send it as an error.
    site[NOT_FOUND] = COMMENT.sub("", _text(f"static/{NOT_FOUND}")).encode()
    return site


def _add_language(site: Site, language: Language, page: WordedPage) -> dict[str, str]:
    """Return what `words.js` needs: its name, the page's title, and the paths of its words."""
    tag = language.tag
    for_page = json.dumps(page.wordings[tag], ensure_ascii=False, separators=(",", ":")).encode()
    # A manifest's paths start from its own, so it lies at the top. IIS refuses `.webmanifest`.
    for_manifest = f"manifest-{tag}.json"
    linked = site.link(_text(manifest.SOURCE), {})
    site[for_manifest] = manifest.translated(linked, language).encode()
    for_python = language.compiled and site.add_packed(f"words-{tag}.mo", language.compiled)
    return {
        "name": own_name(language),
        "title": page.titles[tag],
        "page": site.add_asset(f"words-{tag}.json", for_page),
        "manifest": for_manifest,
        "catalogue": for_python + PACKED if for_python else "",
    }


def _add_styles(site: Site) -> str:
    sheet, files = build_styles()
    site.update({f"assets/{name}": content for name, content in files.items()})
    return site.add_asset(STYLES, sheet.encode())


def _with_watchdog(page: str, constants: Mapping[str, object]) -> str:
    """Write the one inline script into the page, and its hash into the page's policy."""
    script = bundle_script(WATCHDOG, constants, target=ANY_BROWSER).strip()
    script = script.replace(b"<!--", rb"\x3c!--")  # In a translation, it could hide the end tag.
    return page.replace("WATCHDOG_HASH", _integrity(script)).replace("WATCHDOG", script.decode())


def _add_python(site: Site, package: Path, given: Mapping[str, object]) -> tuple[str, str]:
    """Add the runtimes and the game. Return the boot script's path and PyScript's configuration."""
    wasm = "pyodide.asm.wasm"
    wasm_folder = site.add_folder("pyodide", {wasm + PACKED: pack((PYODIDE / wasm).read_bytes())})
    library = site.add_packed("library.zip", bytecode.trimmed_library(package).read_bytes())
    game = site.add_packed("game.zip", bytecode.game_archive(package).read_bytes())

    config = tomllib.loads(_text("pyscript.toml"))
    paths = {"WASM_FOLDER": wasm_folder, "LIBRARY_PATH": library}
    pyodide = site.add_asset(PYODIDE_SCRIPT, bundle_script(PYODIDE_SCRIPT, paths))
    script = bundle_script(config["interpreter"], {}, module=True)
    interpreter = site.add_asset(config["interpreter"], script)
    config["interpreter"] = f"./{interpreter}"
    config["files"] = {f"./{game}": config["files"]["game/puffin_bluff"]}
    downloads = [wasm_folder + wasm, library, game]

    modules = [*_add_pyscript(site), interpreter]
    unpacker = site.add_asset(UNPACKER, bundle_script(UNPACKER, {}, module=True))
    sizes = {path + PACKED: len(site[path + PACKED]) for path in downloads}
    constants = {
        **given,
        "TABLES_PATH": _add_late_tables(site, package),
        "UNPACKER_PATH": unpacker,
        "PYODIDE_PATH": pyodide,
        "PYSCRIPT_PATHS": modules,
        "SCRIPTS": {path: len(site[path]) for path in (pyodide, *modules)},
        "DOWNLOADS": dict(sorted(sizes.items(), key=lambda download: download[1])),  # small first
        # All that a view depends on.
        "VERSION": digest(_with_includes("index.html"), repr(given), *downloads),
        "LOOKS": LOOKS,
        "LINK_SUBJECTS": SUBJECTS,
        "GAME_KEYS": sorted(PREFIX + place for place in PLACES),
    }
    return site.add_asset(BOOT, bundle_script(BOOT, constants)), json.dumps(config)


def _add_late_tables(site: Site, package: Path) -> str:
    texts = {name: (package / "deals" / "data" / name).read_text("ascii") for name in LATE_TABLES}
    return site.add_packed("tables.json", json.dumps(texts).encode()) + PACKED


def _add_pyscript(site: Site) -> list[str]:
    """Add PyScript's core, and the one plugin that it loads even when told not to."""
    dist = NODE_MODULES / "@pyscript/core/dist"
    paths = [dist / "core.js", *dist.glob("core-*.js"), *dist.glob("error-*.js")]
    source_map = re.compile(rb"//# sourceMappingURL=.*")
    files = {path.name: source_map.sub(b"", path.read_bytes()) for path in paths}
    folder = site.add_folder("pyscript", files)
    return [folder + name for name in files]


def _add_service_worker(site: Site) -> None:
    # Not named .html, since some hosts rewrite or redirect HTML, and its checksum must hold.
    page = site.add_packed("page.txt", site["index.html"]) + PACKED
    files = [
        {
            "path": path,
            "key": path if path.startswith("assets/") else f"{path}?{digest(content)}",
            "size": len(content),
            "integrity": _integrity(content),
            **({"keptIntegrity": _integrity(unpack(content))} if _is_kept_unpacked(path) else {}),
        }
        for path, content in sorted(site.items())
        if path not in (".nojekyll", "index.html") and not NOT_KEPT_OFFLINE.match(path)
    ]
    # Offline and without its page, the worker sends the top of it: the watchdog then explains.
    top = "".join(site["index.html"].decode().partition("</script>")[:2])
    constants = {"FILES": files, "PAGE_PATH": page, "WATCHDOG_PAGE": top}
    site["service-worker.js"] = bundle_script(SERVICE_WORKER, constants)


def _is_kept_unpacked(path: str) -> bool:
    """The start must not wait for unpacking. The late tables can, and so save room."""
    return path.endswith(PACKED) and not path.startswith("assets/tables-")


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def _with_includes(path: str) -> str:
    return INCLUDE.sub(lambda match: _with_includes(match[1]), _text(path))


def _text(path: str) -> str:
    return _read(path).decode()


def _read(path: str) -> bytes:
    try:
        return (ROOT / path).read_bytes()
    except FileNotFoundError:
        raise ToolError(f"The page needs {path}, which is missing.") from None

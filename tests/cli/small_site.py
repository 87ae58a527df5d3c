"""A site of three files, in place of the built one."""

PAGE = b'<title>Puffin Bluff Solitaire</title><script src="assets/boot-0123456789.js"></script>'
WASM = "assets/pyodide-0123456789/pyodide.asm.wasm"
FILES = {".nojekyll": b"", "index.html": PAGE, WASM: b"\0asm" * 1000}

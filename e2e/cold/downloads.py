"""Follows the large files of the start to the byte.

One byte more takes back the report of a stall, so a test jumps the clock only after the last.
"""

COUNT_BYTES = """
self.bytesRead = 0;
const { read } = ReadableStreamDefaultReader.prototype;
ReadableStreamDefaultReader.prototype.read = async function () {
    const isUnpacker = new Error().stack.includes("/unpacker-");  // It reads them all again.
    const chunk = await read.call(this);
    if (!isUnpacker) self.bytesRead += chunk.value?.length ?? 0;
    return chunk;
};
"""


def download_sizes(site):
    paths = [*site.glob("assets/*/*.wasm.xz"), *site.glob("assets/*.zip.xz")]
    return {f"/{path.name}": path.stat().st_size for path in paths}


def until_read(page, size):
    page.wait_for_function("(size) => self.bytesRead === size", arg=size)

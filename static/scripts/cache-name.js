/** Every site on an origin shares its caches, so the name says whose this one is. */
export const CACHE_NAME = `puffin-bluff:${new URL("./", location).pathname}`;

// Waits that always end.

/** How long the start may go without progress before the player is told. */
export const STALL_MS = 20_000;

export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** What `promise` gives, or `undefined` if that takes longer than `ms`. */
export function within(ms, promise) {
  return Promise.race([promise, pause(ms)]);
}

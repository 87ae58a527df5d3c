// A second opinion that shares nothing with the solver: it tries every legal move.
// Each line of input is a position, and the answer is whether it can be won.
import { createInterface } from "node:readline";

const KING = 13;
const PASS = 32; // A moment is so much for each recycle made, plus the cards in the waste.
const SLOTS = Array.from({ length: 28 }, (_, slot) => slot);
// The left one of the two slots that lie on each. The bottom row's are off the table.
const COVER = SLOTS.map((slot) => slot + Math.floor((Math.sqrt(8 * slot + 1) + 1) / 2));

function canWin({ pyramid, waste, stock, recycles, stockTopIsFree }) {
  const earliest = new Map(); // Drawing is always allowed, so a later visit can find nothing new.

  /** `left` has a bit for each slot. `talon` is the waste and then the stock, as a string. */
  function wins(left, talon, from) {
    if (!left) return true;
    const met = earliest.get(left) ?? earliest.set(left, new Map()).get(left);
    const until = met.get(talon) ?? (recycles + 1) * PASS;
    if (from >= until) return false;
    met.set(talon, from);
    const free = SLOTS.filter(
      (slot) => (left >> slot) & 1 && (slot > 20 || !((left >> COVER[slot]) & 3)),
    );
    for (const slot of free) {
      const rest = left ^ (1 << slot);
      if (pyramid[slot] === KING) return wins(rest, talon, from); // It only uncovers cards.
      const pairs = (other) => other > slot && pyramid[slot] + pyramid[other] === KING;
      if (free.some((other) => pairs(other) && wins(rest ^ (1 << other), talon, from))) return true;
    }
    const rank = (at) => talon.charCodeAt(at);
    for (let now = from; now < until; now++) {
      const drawn = now % PASS;
      if (drawn > talon.length) continue;
      const winsWithout = (rest, at, count) =>
        wins(rest, talon.slice(0, at) + talon.slice(at + count), now - drawn + at);
      for (const at of stockTopIsFree ? [drawn - 1, drawn] : [drawn - 1]) {
        const pairs = (slot) => pyramid[slot] + rank(at) === KING;
        if (free.some((slot) => pairs(slot) && winsWithout(left ^ (1 << slot), at, 1))) return true;
        if (rank(at) === KING && winsWithout(left, at, 1)) return true;
      }
      const isPair = stockTopIsFree && rank(drawn - 1) + rank(drawn) === KING;
      if (isPair && winsWithout(left, drawn - 1, 2)) return true;
    }
    return false;
  }

  const shape = SLOTS.reduce((bits, slot) => (pyramid[slot] ? bits | (1 << slot) : bits), 0);
  return wins(shape, String.fromCharCode(...waste, ...stock), waste.length);
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${canWin(JSON.parse(line))}\n`);
}

// Chooses the language: the player's choice, or else the first of the browser's that the game has.
// A language, script and region. `Intl` throws on some of what browsers put after those.
const LOCALE = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/i;

const base = (tag) => tag.split("-")[0].toLowerCase();

/** Portugal gets `pt-PT` if there is one, and otherwise `pt`, or any other Portuguese. */
function closest(locale) {
  const kin = TAGS.filter((tag) => base(tag) === base(locale));
  const exactly = (wanted) => kin.find((tag) => tag.toLowerCase() === wanted.toLowerCase());
  return exactly(locale) ?? exactly(base(locale)) ?? kin[0];
}

/** `tag` names the words, `locale` writes dates and numbers, and the week is that of `home`. */
export function languageFor(choice) {
  const wanted = navigator.languages.flatMap((locale) => LOCALE.exec(locale)?.[0] ?? []);
  const isChosen = TAGS.includes(choice);
  const tag = isChosen ? choice : (wanted.map(closest).find(Boolean) ?? TAGS[0]);
  const locale = wanted.find((each) => closest(each) === tag) ?? tag;
  // A Dutch browser's list goes on to American English, but its week still begins on Monday.
  return { choice, tag, locale, home: isChosen ? locale : (wanted[0] ?? locale) };
}

function storedChoice() {
  try {
    return JSON.parse(localStorage.getItem("puffin-bluff:settings")).language ?? undefined;
  } catch {
    return undefined; // Storage may be blocked, or hold anything at all.
  }
}

export const firstLanguage = languageFor(storedChoice());

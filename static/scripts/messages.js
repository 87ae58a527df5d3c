// What the player is told when the game does not start. The build supplies any translations.
import { firstLanguage } from "./language.js";

const say = (english) => TRANSLATIONS[english][firstLanguage.tag] ?? english;

export const MESSAGES = {
  file: say("This game cannot run from a file. Please open it from a web address."),
  // Translators: Lockdown Mode is a setting of Apple's devices. Use Apple's name for it.
  webassembly: say(
    "This game needs WebAssembly, which this browser lacks or has switched off. " +
      "In Lockdown Mode, you can make an exception for this site.",
  ),
  browser: say("This browser is too old for the game. Please update it, or try another."),
  download: say("The game could not be downloaded. Please check your connection."),
  stall: say("The game is taking a long time to load. You can keep waiting, or try again."),
  start: say(
    "Sorry, the game could not start. If trying again does not help, a newer browser may.",
  ),
};

export const RETRY = say("Retry");

export const BEYOND_RETRY = ["file", "webassembly", "browser"];

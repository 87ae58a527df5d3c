// What the player is told when the game does not start.
export const MESSAGES = {
  file: "This game cannot run from a file. Please open it from a web address.",
  webassembly:
    "This game needs WebAssembly, which this browser lacks or has switched off. " +
    "In Lockdown Mode, you can make an exception for this site.",
  browser: "This browser is too old for the game. Please update it, or try another.",
  download: "The game could not be downloaded. Please check your connection.",
  stall: "The game is taking a long time to load. You can keep waiting, or try again.",
  start: "Sorry, the game could not start. If trying again does not help, a newer browser may.",
};

export const BEYOND_RETRY = ["file", "webassembly", "browser"];

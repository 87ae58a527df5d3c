// A slash too many at the end of the address would make a second site, with a copy of its own.
const tidy = new URL(location);
tidy.pathname = tidy.pathname.replace(/\/+$/, "/");
if (tidy.href !== location.href) history.replaceState(history.state, "", tidy);

"""The oldest browsers that the game supports. The build and the tests both hold it to them."""

FLOOR = {"safari": "16.4", "chrome": "112", "firefox": "128"}

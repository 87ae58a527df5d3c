"""The rules of Pyramid, as frozen values and pure functions."""

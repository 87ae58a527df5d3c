"""Gathers the words that a player meets into a gettext catalogue, and fills the site from one."""

"""Writes and checks the catalogue of graded deals and the table of daily deals."""

"""The first day of the week in each region, from Unicode's CLDR. `Intl` lacks it in Firefox."""

_NOT_ON_MONDAY = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO"
    " MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def first_weekday(region: str | None) -> int:
    """Monday is 0."""
    return next((day for day, regions in _NOT_ON_MONDAY.items() if region in regions.split()), 0)

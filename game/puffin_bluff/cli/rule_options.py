"""The `--rules` and `--passes` options, which `solve` and `deal` share."""

from argparse import ArgumentParser, Namespace

from puffin_bluff.engine.position import DEFAULT_RULES
from puffin_bluff.engine.rules import PASS_LIMITS, RULE_SETS, Rules, parse_passes


def add_rule_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=RULE_SETS,
        default=DEFAULT_RULES.name,
        help="the rule set (default: %(default)s)",
    )
    parser.add_argument(
        "--passes",
        type=str.lower,
        choices=PASS_LIMITS,
        default=DEFAULT_RULES.passes_text,
        help="passes through the stock (default: %(default)s)",
    )


def chosen_rules(arguments: Namespace) -> Rules:
    return Rules(arguments.rules, parse_passes(arguments.passes))

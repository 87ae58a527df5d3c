"""The `--rules` and `--passes` options, which `solve` and `deal` share."""

from argparse import ArgumentParser, Namespace

from puffin_bluff.engine.position import DEFAULT_RULES
from puffin_bluff.engine.rules import PASS_LIMITS, RULE_SETS, Rules, parse_passes


def add_rule_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=RULE_SETS,
        help=f"the rule set (default: {DEFAULT_RULES.name})",
    )
    parser.add_argument(
        "--passes",
        type=str.lower,
        choices=PASS_LIMITS,
        help=f"passes through the stock (default: {DEFAULT_RULES.passes_text})",
    )


def chosen_rules(arguments: Namespace, otherwise: Rules = DEFAULT_RULES) -> Rules:
    passes = parse_passes(arguments.passes or otherwise.passes_text)
    return Rules(arguments.rules or otherwise.name, passes)

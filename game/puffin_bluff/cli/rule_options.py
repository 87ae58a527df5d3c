"""The `--rules` and `--passes` options, which `solve` and `deal` share."""

from argparse import ArgumentParser, Namespace
from functools import partial

from puffin_bluff.engine.position import DEFAULT_RULES
from puffin_bluff.engine.rules import PASS_LIMITS, RULE_SETS, Rules, parse_passes


def add_rule_options(parser: ArgumentParser) -> None:
    add_option = partial(parser.add_argument, type=str.lower)
    name, limit = DEFAULT_RULES.name, DEFAULT_RULES.passes_text
    add_option("--rules", choices=RULE_SETS, help=f"the rule set (default: {name})")
    add_option("--passes", choices=PASS_LIMITS, help=f"passes through the stock (default: {limit})")


def chosen_rules(arguments: Namespace, otherwise: Rules = DEFAULT_RULES) -> Rules:
    passes = parse_passes(arguments.passes or otherwise.passes_text)
    return Rules(arguments.rules or otherwise.name, passes)

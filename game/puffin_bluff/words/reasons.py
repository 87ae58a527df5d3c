"""The sentence for each reason: why a game is lost, or a move, deal, link or file is refused.

The engine and the solver give a bare code. The layers above may call it for a reason, or
raise it: `Why.FILE_EMPTY.error()`.
"""

from enum import Enum, unique

from puffin_bluff.engine.errors import MalformedError, Reason
from puffin_bluff.words.phrases import phrase, phrase_counted, phrase_in


@unique
class Why(Enum):
    def __call__(self, **details: object) -> Reason:
        return Reason(self.name, details)

    def error(self, **details: object) -> MalformedError:
        return MalformedError(self(**details))

    AS_GIVEN = "{text}"  # for an exception that a script raises with words of its own

    # Moves
    ALREADY_WON = phrase("The game is already won.")
    NO_MOVES_LEFT = phrase("This puzzle allows no more moves.")
    TABLE_CLEARED = phrase("The pyramid is clear, so the game is over.")
    NO_PILES = phrase("These rules have no stock, waste or magic.")
    STOCK_EMPTY = phrase("The stock is empty.")
    STOCK_NOT_EMPTY = phrase("The stock still has cards to draw.")
    NOTHING_TO_RECYCLE = phrase("The stock and the waste are both empty.")
    LAST_PASS = phrase("That was the last pass through the stock.")
    MAGIC_SPENT = phrase("Magic works once a game, and it is spent.")
    MAGIC_OFF_PYRAMID = phrase("Magic can only lift a card from the pyramid.")
    COVERED = phrase("{card.subject} is covered by {covers.object}.")
    COVERED_BY_PARTNER = phrase(
        "{cover.subject} covers {card.object}, so they can't pair with each other."
    )
    ALSO_COVERED = phrase("{card.subject} is also covered by {covers.object}.")
    ONLY_WITH_COVER = phrase("{card.subject} can pair only with {cover.object}, which covers it.")
    UNDER_THE_WASTE = phrase("Only the top card of the waste is free.")
    FACE_DOWN = phrase("That card is still face down in the stock.")
    IN_THE_TRAY = phrase("{card.subject} has already left the table.")
    NOT_A_KING = phrase("Only a King leaves alone.")
    NOT_A_PAIR = phrase("Cards leave in pairs.")
    NOT_THIRTEEN = phrase("{first.rank} and {second.rank} make {total}, not 13.")
    NEEDS_ANOTHER = phrase("{first} + {second} is {total}: {card.any} needs {partner.any}.")
    TOO_MANY_MOVES = phrase("A game can have at most {most} moves. Undo some, or restart.")

    # Lost games
    COVERS_PARTNERS = phrase_counted(
        "{card.subject} needs {partner.any}, and it covers the only one left.",
        "{card.subject} needs {partner.any}, and it covers all that are left.",
    )
    UNDER_PARTNERS = phrase_counted(
        "{card.subject} needs {partner.any}, and is covered by the only one left.",
        "{card.subject} needs {partner.any}, and is covered by all that are left.",
    )
    EITHER_SIDE = phrase(
        "{card.subject} needs {partner.any}, and it covers or is covered by each one left."
    )
    TOO_FEW = phrase("Too few partners are left for the {cards.ranks}.")
    TANGLED = phrase("The {cards.ranks} lie in one another's way, so they can't all be paired.")
    TANGLED_IN_PILES = phrase("In the stock and waste, the {cards.ranks} keep one another apart.")
    LATE_CARD = phrase(
        "{card.subject} comes too late for {other.object}. It would take more passes."
    )
    TOO_LATE = phrase("The cards come too late. It would take more passes.")
    NEVER_COMES_UP = phrase("However you play, a card that is needed won't come up in a draw.")
    CANNOT_LEAVE = phrase("{card.subject} must go, but no move will ever take it.")
    NO_WAY = phrase("No order of moves reaches the goal.")
    TOO_SLOW = phrase("Too few moves are left to clear the pyramid.")

    # The same, a step at a time
    NEEDS = phrase("{card.subject} needs {partner.any}.")
    IT_COVERS_THEM = phrase_counted(
        "It covers the only one left, so they can never pair.",
        "It covers all that are left, so it can never pair.",
    )
    THEY_COVER_IT = phrase_counted(
        "It is covered by the only one left, which must go first.",
        "It is covered by all that are left, which must go first.",
    )
    EACH_ONE_WAY = phrase("It covers or is covered by each one that is left.")
    JUST_THESE = phrase_counted("Look at just this card.", "Look at just these {count} cards.")
    SAY_THESE_GO = phrase_counted(
        "Say this one finds a partner, and goes.", "Say these {count} cards find partners, and go."
    )
    MUST_WAIT = phrase("{card.subject} must wait for {partner.any} that is covered.")
    OR_IT_STRANDS = phrase("If it took another partner, a card would be stranded.")
    COVERS_AND_WAITS = phrase_counted(
        "{card.subject} covers that, and must wait for {partner.any}.",
        "{card.subject} covers one, and must wait for {partner.any}.",
    )
    FULL_CIRCLE = phrase_counted(
        "But {card.object} covers that, so they wait for ever.",
        "But {card.object} covers one, so they wait for ever.",
    )
    NO_OTHER_ORDER = phrase("In any other order, they get stuck too.")
    SAY_YOU_PLAY_ON = phrase("Say you play on from there, and count with care.")
    LAST_SHOWS = phrase("At move {number}, {card.object} shows for the last time.")
    NEEDS_IT_AT = phrase("At move {number}, {card.object} needs {partner.any}.")
    BURIED = phrase("{card.subject} is then buried, with no pass left.")
    NO_WAY_IN_TIME = phrase("Every other way from there runs out of passes too.")
    NO_DRAW_BRINGS = phrase("No draw brings {card.object} to the top.")
    NO_OTHER_WAY = phrase("Every other way from there gets stuck too.")

    # Cards, rules and deals
    NOT_A_CARD = phrase("“{text.excerpt}” is not a card.")
    NOT_A_TYPED_CARD = phrase("“{text.excerpt}” is not a card. Write cards like Jd or 10♥.")
    NOT_A_MOVE = phrase("“{text.excerpt}” is not a move.")
    REPEATED = phrase_counted(
        "The {repeated.sample} is repeated.", "The {repeated.sample} are repeated."
    )
    MISSING = phrase_counted(
        "The {missing.sample} is missing.", "The {missing.sample} are missing."
    )
    ONE_REPEATED_AND_MISSING = phrase_counted(
        "The {repeated.sample} is repeated, and the {missing.sample} is missing.",
        "The {repeated.sample} is repeated, and the {missing.sample} are missing.",
    )
    SOME_REPEATED_AND_MISSING = phrase_counted(
        "The {repeated.sample} are repeated, and the {missing.sample} is missing.",
        "The {repeated.sample} are repeated, and the {missing.sample} are missing.",
    )
    NOT_52_CARDS = phrase("{reason} A deal has 52 cards, not {size}.")
    NO_SUCH_RULES = phrase("The rules must be {names.either}, not “{text.excerpt}”.")
    NO_SUCH_PASSES = phrase("Passes must be {names.either}, not “{text.excerpt}”.")
    NO_SUCH_KIND = phrase("The kind of deal must be {names.either}, not “{text.excerpt}”.")
    NO_GRADED_DEALS = phrase(
        "With so few passes, these rules can hardly ever be won, so deals are Random."
        " More passes bring Easy, Medium and Hard."
    )
    NO_SUCH_DEAL = phrase("There is no deal “{text.excerpt}”: deals run from 1 to {last}.")
    NO_SUCH_GOAL = phrase("“{text.excerpt}” is not a goal.")
    NO_SUCH_CHOICE = phrase("The goal must be like {names.either}, not “{text.excerpt}”.")
    NOT_A_SETUP = phrase("“{text.excerpt}” needs rules, cards and a goal, with | between them.")
    DOES_NOT_FIT = phrase(
        "These cards don't fit the table: a row has the wrong length, the stock is too long, or a"
        " card lies on a gap."
    )
    CARD_ON_GAP = phrase(
        "The {card.rank} in row {row} lies on a gap in row {above}. A card can't have left while"
        " another covers it."
    )
    CARD_ON_GAP_IN_RESERVE = phrase(
        "The {card.rank} in the reserve's row {row} lies on a gap in row {above}. A card can't have"
        " left while another covers it."
    )
    NOT_GONE_IN_PAIRS = phrase(
        "{more.ranks} and {fewer.ranks} leave in pairs, so equal numbers of them must be missing,"
        " not {many} and {few}."
    )
    PILES_TOO_BIG = phrase("The stock and the waste hold at most {most} cards, not {size}.")
    OTHER_LAYOUT = phrase("This game is under way, and those rules lay the cards out differently.")
    PASS_ZERO = phrase("Passes are counted from 1.")
    PASS_TOO_LATE = phrase("There is no pass {number}: under these rules, pass {last} is the last.")
    # The page never says this, so it has no translation.
    NO_FAIR_GAME = (
        "The puffin plays only for a fixed goal that it can count towards, not for the most."
    )
    NO_SUCH_PUZZLE = phrase("There is no puzzle “{text.excerpt}”: puzzles run from 1 to {last}.")
    NOT_FETCHED = phrase("The puzzles could not be fetched. Check your connection, and try again.")
    NO_SUCH_DAILY = phrase("There is no daily deal for {day}: they began on {first}.")

    # Typed deals
    NOTHING_TYPED = phrase("Enter a deal number, or 52 cards.")
    TEXT_TOO_LONG = phrase("That text is over 100 kB, far too long for a deal.")
    LINE_TOO_LONG = phrase("This line is over 100 kB. Put each deal on a line of its own.")
    NO_NUMBER_OR_CARDS = phrase("“{text.excerpt}” is neither a deal number nor a list of cards.")
    TITLE_OR_DEAL = phrase(
        "“{text.excerpt}” may be a deal or a title. Write a deal's number alone, and put # before"
        " a title."
    )
    EMPTY_ENTRY = phrase("“{text.excerpt}” numbers an entry of the list, but no deal follows it.")
    SEVERAL_DEALS = phrase("That names more than one deal. Give one at a time.")
    LINK_TO_ANY_DEAL = phrase("That link is to a kind of deal, and not to one deal.")
    LINK_TO_PUZZLE = phrase("That link is to a puzzle, and not to a deal.")
    FIFTH_OF_A_RANK = phrase("There are more than four cards of rank {card.rank}.")
    TOO_FEW_RANKS = phrase("A deal has 52 cards, not {size}.")
    WRONG_FOR_LABEL = phrase_counted(
        "The label calls for {count} card of its own.",
        "The label calls for {count} cards of its own.",
    )
    UNKNOWN_LABEL = phrase(
        "“{text.excerpt}” is not a known label, so its cards can't be placed. Write “{pyramid}”,"
        " “{stock}” or “{top_last}”. If it is a note, put it on a line that starts with #."
    )
    WASTE_IN_DOUBT = phrase(
        "“{text.excerpt}” can be read in two ways. Write “{waste}” before cards in the order that"
        " they were drawn, or “{tray}” before cards that have gone."
    )
    PASS_IN_DOUBT = phrase("“{text.excerpt}” can't be read. Write the pass like “{note}”.")
    STOCK_IN_DOUBT = phrase("These cards may be the stock's. Write “{label}”, even if it is empty.")
    SAID_TWICE = phrase("“{text.excerpt}” is the second of its kind. Give one game at a time.")
    WRONG_ROW = phrase("The length of row {row} must be {row}, not {size}. Write .. for a gap.")
    WRONG_PYRAMID = phrase("The pyramid has {slots} places, not {size}. Write .. for each gap.")
    WRONG_LAYOUT = phrase(
        "The pyramid and the reserve have {slots} places, not {size}. Write .. for each gap."
    )
    COLUMNS_IN_DOUBT = phrase(
        "These lines may be the reserve's columns. Write it as rows, the covered one first."
    )
    GAP_IN_PILE = phrase("Only the pyramid can have gaps. In a pile, leave out what has gone.")
    REVERSED_IN_DOUBT = phrase(
        "“{text.excerpt}” turns some cards round, but is not the label of the stock. Write the"
        " pyramid from its apex. If the stock's top card comes last, label it “{top_last}”."
    )
    ROWS_IN_DOUBT = phrase(
        "These lines don't run from 1 card up to 7, so they may be rows or diagonals. If they are"
        " rows, label them “{base}” down to “{apex}”. If not, write the rows, from the apex."
    )
    STOCK_FIRST = phrase(
        "The stock seems to come before the pyramid. If it does, label it “{label}”."
        " If not, write the cards on one line."
    )
    ON_LINE = phrase("Line {first}: {reason}")
    ON_LINES = phrase("Lines {first} to {last}: {reason}")

    # Links
    LINK_TOO_LONG = phrase("The link is far too long to be a deal.")
    LINK_FIELD_UNKNOWN = phrase("The link has “{text.excerpt}”, which is none of {names.all}.")
    LINK_FIELD_EMPTY = phrase("The link has nothing after “{name}=”. It may have been cut off.")
    LINK_FIELD_TWICE = phrase(
        "The link gives “{name}” twice: “{first.excerpt}” and “{second.excerpt}”."
    )
    LINK_WITHOUT_DEAL = phrase("The link names no deal: it needs {names.either}.")
    LINK_WITH_TWO_DEALS = phrase(
        "The link has both “{first}” and “{second}”, but can name only one deal."
    )
    LINK_FIELD_ASTRAY = phrase("The link has “{name}”, which goes only with {names.either}.")
    NOT_A_PASS = phrase("“{text.excerpt}” is not the number of a pass.")
    LINK_DATE_WRONG = phrase(
        "“{text.excerpt}” is not a date. Write it like 2026-12-25, or write “{keyword}”."
    )
    LINK_DATE_AHEAD = phrase("The daily deal for {day} is not out yet.")
    LINK_DAILY_RULES = phrase(
        "Daily deals are played only under Puffin Bluff or Classic rules. The link asks for others."
    )

    # Settings
    NO_LANGUAGE = phrase("That language could not be downloaded. Please check your connection.")

    # Records and exported files
    FILE_UNREADABLE = phrase_in("a file", "It could not be read.")
    FILE_TOO_BIG = phrase_in("a file", "It is over {megabytes} MB.")
    FILE_EMPTY = phrase_in("a file", "It is empty.")
    FILE_NOT_TEXT = phrase_in("a file", "It is not UTF-8 or UTF-16 text.")
    FILE_FOREIGN = phrase_in("a file", "It is not a history exported from Puffin Bluff Solitaire.")
    FILE_NEWER = phrase_in(
        "a file", "It comes from a newer version of the game. Update the game first."
    )
    FILE_DOES_NOT_FIT = phrase_in(
        "a file", "It does not fit: this browser’s storage is full or blocked."
    )
    TOO_DEEP = phrase_in("a file", "It is nested too deeply.")
    NOT_JSON = phrase_in("a file", "It is cut short or is not JSON (line {line}).")
    NOT_AN_OBJECT = phrase_in("a file", "It is not a JSON object.")
    NUMBER_TOO_LONG = phrase_in("a file", "It holds a number that is far too long.")
    FIELD_MISSING = phrase("“{name}” is missing.")
    FIELD_TYPE_WRONG = phrase("“{name}” holds the wrong kind of value.")
    FIELD_WRONG = phrase("“{name}” cannot be “{text.excerpt}”.")
    NOT_A_RESULT = phrase("“{text.excerpt}” is not a finished game.")
    ILLEGAL_MOVE = phrase("Move {number} is illegal. {reason}")
    WRONG_OUTCOME = phrase("A game's moves do not lead to its outcome.")
    TWO_GAMES = phrase_in("a file", "It holds two games for one place.")

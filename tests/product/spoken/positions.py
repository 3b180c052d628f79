"""Saved games that begin where a test wants them to."""

from contextlib import closing

from tests.games.tables import next_action
from tests.product.spoken.hosting import NAMES
from voicehost.engine import Match, Over, Race
from voicehost.games import GAMES, make_setup
from voicehost.memory import Family, Player, SavedGame
from voicehost.paths import saves_folder
from voicehost.storage import game_format
from voicehost.storage.saves import Storage

CLEAR = 1.5  # the quickest pace at which the players make out every word
FASTEST = 3.0


def find(game, is_wanted, **variation):
    """The first such position that bots reach, trying one seed after another."""
    setup = make_setup(game, len(NAMES), **variation)
    for seed in range(5000):
        match = Match(GAMES[game], seed, setup)
        while not isinstance(match.step, Over):
            if is_wanted(match):
                return match
            match.play(next_action(match))
    raise LookupError("there is no such position")


def ahead(match, length):
    """The next moves, as bots would play them."""
    copy = match.rewound(len(match.history))
    while len(copy.history) < len(match.history) + length and not isinstance(copy.step, Over):
        copy.play(next_action(copy))
    return copy.history[len(match.history) :]


def at(match, kind, seat=1):
    return not isinstance(match.step, Race) and (match.step.kind, match.step.seat) == (kind, seat)


def save(match, pace=FASTEST):
    """Leaves this as the only saved game, to a family that has learnt its rules."""
    steps = [match.step, *(played.step for played in match.history)]
    met = [*steps, *(event for played in match.history for event in played.events)]
    players = remember_family(pace, taught=("code-words", *{each.kind for each in met}))
    discard_games()
    with closing(Storage()) as storage:
        storage.store(SavedGame(match.record, players))


def remember_family(pace, taught=()):
    """They like the host quick and brief."""
    players = tuple(Player(name, pace=pace, id=name.lower()) for name in NAMES.values())
    storage = Storage()
    storage.load_family()  # so that this one takes its place
    storage.remember(Family(players, taught=taught, facts=False, detail=-1))
    return players


def saved_match():
    """The one saved game, read without disturbing the host that is playing it."""
    (path,) = saves_folder().glob("game-*.jsonl")
    record = game_format.decode_game(path.read_bytes()).game.record
    return Match(GAMES[record.game], record.seed, record.setup, record.actions)


def saved_actions():
    return saved_match().record.actions


def saved_family():
    return Storage().load_family()


def discard_games():
    for path in saves_folder().glob("game-*"):
        path.unlink()

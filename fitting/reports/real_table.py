"""The real dialogue at a real table, with no audio, as far as one of its questions."""

from fitting.typed_table import TypedTable
from voicehost.dialogue.conversation import Dialogue
from voicehost.dialogue.launch import Launch
from voicehost.language import Language
from voicehost.memory import Family, Player
from voicehost.protocol import Equipment

SPOKEN = Equipment(
    spoken=True, outputs=("room",), speaker="room", microphone=True, chosen_by_flag=True
)
_CARDS = ("jungle-cards/cards-red-green", "jungle-cards/cards-green-yellow")
# Each situation's game, and the answers that lead to it.
QUESTIONS = {
    "ravens-die": ("ravens",),
    "ravens-pull": ("ravens", *(f"ravens-box-die/{face}" for face in ("black", "black", "knock"))),
    "jungle-dice": ("jungle", *_CARDS),
    "jungle-grab": ("jungle", *_CARDS, "jungle-box-shake/dice-red-red"),
    "antarctic-card": ("antarctic",),
    "antarctic-dare": ("antarctic", "antarctic-box-card/match"),
    "ravine-die": ("ravine",),
    "volcanoes-drop": ("volcanoes",),
}


class RealTable(TypedTable):
    def __init__(self, game: str, language: Language, names=("Mia", "Ben"), seed=1, family=None):
        players = tuple(map(Player, names))
        launch = Launch(seed, game, players, {"table": "real"}, one_game=True)
        super().__init__(Dialogue(launch, SPOKEN, family or Family(), language))


def at_question(situation: str, language: Language) -> RealTable:
    game, *answers = QUESTIONS[situation]
    table = RealTable(game, language)
    for answer in answers:
        table.say(language.grammar.phrases(*answer.split("/"))[0])
    return table

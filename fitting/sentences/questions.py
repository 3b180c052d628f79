"""The questions at which lessons are said, as the dialogue puts them."""

from dataclasses import replace
from functools import cache

from voicehost.language import Language
from voicehost.language.vocabulary import Expected, Vocabulary

NUMBERS = ("antarctic-card", "ravens-pull", "volcanoes-strength")
WORDS = ("animal", "colour", "thing", "level", "volcanoes-push", "player")
VERBS = ("ravine-turn", "jungle-turn", "ravens-choose", "antarctic-dare", "volcanoes-practise")
COMMONEST = (*NUMBERS[:2], *VERBS, "ravens-turn", "yes-no")
ALL = (*COMMONEST, *NUMBERS[2:], *WORDS, "volcanoes-turn", "again", "jungle-spot", "bots")
_FIRST_PERCH = 6  # of the other player's


@cache
def vocabulary_at(language: Language, question: str, topic: str = "") -> Vocabulary:
    """With the rule questions of its own game, and those of `topic`."""
    grammar = language.grammar
    players = {grammar.sections["sentence-words"]["stand-ins"]["player"]: 1, "mia": 2, "ben": 3}
    answers = {name: (f"{question}/player", (name,)) for name in players}
    if question != "player":
        answers = {
            phrases[0]: (f"{question}/{key}", phrases)
            for key, templates in grammar.questions[question].items()
            if "{player}" not in templates[0]
            for number in range(1, 11)
            for phrases in [grammar.phrases(question, key, number=number)]
        }
    refused = range(1, _FIRST_PERCH) if question == "ravens-pull" else ()
    unlisted = {language.spell(number) for number in refused}
    game = question.partition("-")[0]
    topics = [game, "any-game"] + ["adventure"] * (game != "ravens")
    topics += ["own-die"] * (question in ("ravine-turn", "ravens-turn"))
    return replace(
        grammar.listen_for(
            {name: phrases for name, (_, phrases) in answers.items()},
            topics=dict.fromkeys([*topics, topic] if game in grammar.rules else [topic]),
        ),
        answers={name: Expected(key, name not in unlisted) for name, (key, _) in answers.items()},
        players=players,
    )

"""A game's picture as the page receives it: plain JSON, with its labels worded."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from voicehost.engine import ROOM, Action, Audience, Facts, Match, Over, Seat, Who, Word
from voicehost.engine.picture import Scene, Sprite, whose_turn
from voicehost.games.pictures import picture_of
from voicehost.language.lines import Lines


def tap_name(action: Action) -> str:
    """What the page sends for a tap on this move."""
    return f"{action.kind}:{action.value}"


def board_picture(
    match: Match, audience: Audience, lines: Lines, names: Mapping[Seat, str], *, taps: bool = False
) -> dict[str, Any] | None:
    """None for a game with no picture. A seat's picture holds that seat's secrets."""
    picture = picture_of(match, audience, taps)
    if picture is None:
        return None
    turn = whose_turn(match)
    winners = match.step.winners if isinstance(match.step, Over) else ()
    players = []
    for seat, belongings in enumerate(picture.belongings, 1):
        standing = "winner" if seat in winners else "turn" if seat in turn else "waiting"
        label = lines.render("picture-player", {"who": Who(seat), "standing": standing}, names)
        player = {"seat": seat, "name": names[seat], "standing": standing, "label": label}
        players.append({**player, "holds": belongings.sprites, "score": belongings.score})
    return {
        "players": players,
        "scenes": [_scene(scene, lines) for scene in picture.scenes],
        "description": _description(match, audience, lines, names),
    }


def _description(match: Match, audience: Audience, lines: Lines, names: Mapping[Seat, str]) -> str:
    """The picture in words: what the host would answer to "who is winning" and "my secrets"."""
    events = list(match.game.standings(match.view(ROOM)))
    if audience != ROOM:
        events += match.game.secrets(match.view(audience), audience)
    return " ".join(lines.render(event.kind, event.facts, names) for event in events)


def _scene(scene: Scene, lines: Lines) -> dict[str, Any]:
    return {
        "backdrop": scene.backdrop,
        "kind": scene.kind,
        "label": lines.render(f"picture-{scene.backdrop}"),
        "trail": _whole(scene.trail),
        "sprites": [_sprite(sprite, lines) for sprite in scene.sprites],
    }


def _sprite(sprite: Sprite, lines: Lines) -> dict[str, Any]:
    """Defaults are left out: the page knows them."""
    plain = {
        field.name: _whole(value)
        for field in fields(sprite)
        if (value := getattr(sprite, field.name)) != field.default
    }
    if sprite.tap:
        facts: Facts = {"number": sprite.number or 0}
        if sprite.inset:
            facts = {**facts, "thing": Word(sprite.inset)}
        attribute = "thing" if sprite.inset else None
        label = lines.render(f"picture-tap-{sprite.tap.kind}", facts, attribute=attribute)
        plain |= {"tap": tap_name(sprite.tap), "label": label}
    return plain


def _whole(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_whole(item) for item in value]
    return round(value) if isinstance(value, float) else value

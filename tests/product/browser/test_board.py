"""The board's drawing, in the real page's markup and styles, fed with pictures directly."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.games.tables import new, next_action, play, set_state
from tests.games.test_pictures import LINES, positions, table
from tests.web.test_board_paints import contrast
from voicehost import web
from voicehost.engine import ROOM, Choice
from voicehost.games import GAMES
from voicehost.games.antarctic.rules import PICTURES
from voicehost.games.jungle.parade import ANIMALS
from voicehost.games.little import THINGS
from voicehost.web.board_picture import board_picture

STATIC = Path(web.__file__).parent / "static"
NAMES = {1: "W" * 40, 2: "<img src=x onerror=alert(1)>", 3: "محمد", 4: "Zoë"}
# 320 by 256 is also a screen of 1280 by 1024 at 400%.
SCREENS = ((320, 256), (390, 844), (900, 600), (1920, 1080))
SCRIPT = """
import { drawBoard, icon } from "./board/board.js";
import { wireContrastSwitch } from "./board/contrast.js";
const [board, contrast] = ["#board", "#contrast"].map((id) => document.querySelector(id));
board.hidden = contrast.parentElement.hidden = false;
contrast.textContent = "Contrast";
document.documentElement.lang = "en";
document.body.dataset.role = "seat";
wireContrastSwitch(contrast);
const taps = [];
const draw = (picture) => drawBoard(board, picture, { onTap: (tap) => taps.push(tap) });
Object.assign(window, { draw, icon, taps });
"""


@pytest.fixture
def canvas(browser):
    contexts, errors = [], []

    def serve(route):
        name = urlsplit(route.request.url).path[1:] or "index.html"
        if name == "page.js":
            return route.fulfill(body=SCRIPT, content_type="text/javascript")
        policy = {"Content-Security-Policy": "default-src 'self'; img-src data:"}
        return route.fulfill(path=STATIC / name, headers=policy)

    def open_canvas(**settings):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **settings}))
        contexts[-1].set_default_timeout(120_000)
        contexts[-1].route("**/*", serve)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto("http://127.0.0.1/")
        return page

    yield open_canvas
    for context in contexts:
        context.close()
    assert not errors


def picture(match, audience=ROOM):
    return board_picture(match, audience, LINES, NAMES, taps=True)


def show(page, match, audience=ROOM):
    page.evaluate("picture => draw(picture)", picture(match, audience))


def midway(name):
    """A full table some turns in, at a choice of seat 1 if the game has any."""
    for match in positions(table(name, GAMES[name].table_sizes[-1], little=[2])):
        chooses = isinstance(match.step, Choice) and match.step.seat == 1
        if match.turns > 3 and (name not in ("ravens", "antarctic") or chooses):
            break
    if name == "great-adventure":
        set_state(match, match.state._replace(stages=(0, 1, 2, 3), mover=1))
    return match


def hiding():
    match = new("ravens")
    play(match, "black")
    return match


def test_every_sprite_is_drawn_and_high_contrast_shows_only_paints_at_seven_to_one(canvas):
    page = canvas(contrast="more")
    looks = {}
    for name in GAMES:
        for little, options in (([], {}), ([1], {"calm": "yes"})):
            for match in positions(table(name, 2, options, little), 3):
                for scene in picture(match, 1)["scenes"]:
                    for sprite in scene["sprites"]:
                        looks[scene["backdrop"], sprite["name"], sprite.get("inset")] = sprite
    names = {name for _, *parts in looks for name in parts if name} | {*THINGS, *PICTURES, *ANIMALS}
    assert page.evaluate("names => names.filter((name) => !icon(name, 1))", list(names)) == []
    scenes = [
        {"backdrop": backdrop, "kind": "board", "sprites": [
            {**sprite, "id": str(key), "fleeting": False}
            for key, sprite in looks.items() if key[0] == backdrop
        ]}
        for backdrop in {backdrop for backdrop, *_ in looks}
    ]  # fmt: skip
    colours = page.evaluate(
        """scenes => {
            draw({ players: [], description: "", scenes });
            const shown = [...document.querySelectorAll(".scene svg :not(g)")]
                .filter((each) => !each.closest(".scenery")).map((each) => getComputedStyle(each));
            return [...new Set(shown.flatMap(({ fill, stroke }) => [fill, stroke]))];
        }""",
        scenes,
    )
    paints = [bytes(map(int, c[4:-1].split(","))).hex() for c in colours if c != "none"]
    assert len(paints) > 10
    assert not [paint for paint in paints if 1 < contrast(paint, "000000") < 7]


def test_every_game_fits_every_screen(canvas):
    page = canvas()
    for name in GAMES:
        show(page, midway(name), 1)
        assert page.locator("#board .name").all_text_contents()[:2] == [NAMES[1], NAMES[2]]
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            boxes = page.evaluate(
                """() => [".scene", ".player", ".tap"].map((parts) =>
                    [...document.querySelectorAll(parts)]
                        .map((part) => part.getBoundingClientRect().toJSON()))"""
            )
            scenes, players, taps = boxes
            assert all(box["left"] >= 0 and box["right"] <= width for box in scenes + players)
            assert width < 900 or all(box["bottom"] <= height for box in scenes)
            assert bool(taps) == (name in ("ravens", "antarctic"))
            assert all(min(box["width"], box["height"]) >= 48 for box in taps)


def test_axe_finds_nothing_in_either_theme(canvas):
    page = canvas()
    # Its preloading looks for imported styles in the wrong folder.
    options = {"preload": False, "rules": {"color-contrast-enhanced": {"enabled": True}}}
    show(page, hiding(), 1)
    for _ in ("usual", "high contrast"):
        assert not Axe().run(page, options=options).response["violations"]
        page.locator("#contrast").click()


def test_a_perch_is_chosen_by_touch_or_by_keys_and_keeps_its_focus(canvas):
    page, match = canvas(), hiding()
    show(page, match, 1)
    page.get_by_role("button", name="Hide a raven on perch four").click()
    page.keyboard.press("Shift+Tab")
    show(page, match, 1)
    page.keyboard.press("Enter")
    assert page.evaluate("taps") == ["hide:4", "hide:3"]
    show(page, match)
    assert page.locator(".tap, .close-up").count() == 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_piece_hops_unless_motion_is_reduced(canvas, motion):
    page, match = canvas(reduced_motion=motion), new("ravine")
    before = picture(match)
    play(match, "black", 3)
    moving = page.evaluate(
        """pictures => {
            pictures.forEach(draw);
            return document.getAnimations().map(({ effect }) => effect.target.dataset.id ?? "");
        }""",
        [before, picture(match)],
    )
    assert ("piece-1" in moving) if motion == "no-preference" else not moving


def test_a_turned_card_turns_back_and_a_reload_gives_no_second_look(canvas):
    page, match = canvas(), new("antarctic")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    while not isinstance(match.step, Choice):
        match.play(next_action(match))
    show(page, match)
    play(match, "card", 1)
    show(page, match)
    face = page.locator("[data-name=card-face]")
    assert face.count() == 1
    page.clock.run_for(5000)
    show(page, match)
    assert face.count() == 0
    page.reload()
    show(page, match)
    assert face.count() == 0


def test_contrast_follows_the_system_until_the_switch_is_used(canvas):
    page = canvas(forced_colors="active")

    def is_high():
        show(page, hiding())
        pressed = page.locator("#contrast").get_attribute("aria-pressed") == "true"
        assert pressed != page.locator(".scene .scenery").first.is_visible()
        return pressed

    assert is_high()
    page.emulate_media(forced_colors="none")
    expect(page.locator("#contrast")).to_have_attribute("aria-pressed", "false")
    assert not is_high()
    page.locator("#contrast").click()
    page.reload()
    assert is_high()

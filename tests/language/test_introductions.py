"""Names and ages are found however a family puts them. No sentence here is in the grammar."""

import pytest

from voicehost.language import load_language
from voicehost.language.introductions.people import introduced

GRAMMAR = load_language().grammar


def people(text, seated=(), **more):
    """Each person as `name:age`, with `?` for no name and `<` before the name that is corrected."""
    return " / ".join(
        (person.name or "?")
        + (f":{person.age}" if person.age is not None else "")
        + {True: ":little", False: ":big", None: ""}[person.little]
        + (f"<{person.was}" if person.was else "")
        for person in introduced(text, GRAMMAR, seated, **more).people
    )


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("It's me, Sarah, and Lily, she's four", "Sarah / Lily:4"),
        ("its me sarah and lily shes four", "Sarah / Lily:4"),
        ("It\u2019s me, Sarah and Lily. She\u2019s 4.", "Sarah / Lily:4"),
        ("Amir and Lily", "Amir / Lily"),
        ("amir lily and tom", "Amir / Lily / Tom"),
        ("mary jane and tom", "Mary Jane / Tom"),
        ("Sarah Jones, Tom and Lily", "Sarah Jones / Tom / Lily"),
        ("this is my daughter Lily, she's four", "Lily:4"),
        ("just me and my son", "? / ?"),
        ("me and my two kids", "? / ? / ?"),
        ("me, Tom and Lily", "? / Tom / Lily"),
        ("it's just me Priya and Arjun", "Priya / Arjun"),
        ("me, Sarah, and Tom", "Sarah / Tom"),
        ("Lily and me", "Lily / ?"),
        ("Hi, I'm Priya and this is my four-year-old son, Arjun.", "Priya / Arjun:4"),
        ("my name is dave and i'm playing with my 5 year old", "Dave / ?:5"),
        ("I'm Jo, and the twins are called Max and Ivy, they're both six", "Jo / Max:6 / Ivy:6"),
        ("Tom and Lily, they're nine and four", "Tom:9 / Lily:4"),
        ("Tom's eight and Lily's nearly seven", "Tom:8 / Lily:6"),
        ("Kofi who is thirty five and Ama who is three and a half", "Kofi:35 / Ama:3"),
        ("Noah (7) & Emma (5)", "Noah:7 / Emma:5"),
        ("mummy daddy and rosie", "Mummy / Daddy / Rosie"),
        ("me and my mum", "? / Mum"),
        ("my dad Steve and me", "Steve / ?"),
        ("Grandma Jo and uncle pete", "Grandma Jo / Uncle Pete"),
        ("Lily, my daughter, and I'm Sarah", "Lily / Sarah"),
        ("Sarah here, with my little boy Leo", "Sarah / Leo"),
        ("um so it's going to be Will and May today", "Will / May"),
        ("we are oliver and jack and we're both eight", "Oliver:8 / Jack:8"),
        ("I'm Ben and I'm six years old", "Ben:6"),
        ("my daughter's name is Zoë and mine is Anne-Marie", "Zoë / Anne-Marie"),
        ("Amir and Lily want to play, we're so excited", "Amir / Lily"),
        ("Sara, no, Sarah and Tom", "Sarah<Sara / Tom"),
        ("Маша and 李明", "Маша / 李明"),
        ("प्रिया and Tom", "प्रिया / Tom"),
        ("it's grandad Joe here with Poppy", "Grandad Joe / Poppy"),
        ("nana sue and tom", "Nana Sue / Tom"),
        ("grandma, jo and tom", "Grandma / Jo / Tom"),
        ("I'm Lily's mum", "Lily / Mum"),
        ("Lily against the robot", "Lily"),
        ("Sarah and Lily. Lily's four.", "Sarah / Lily:4"),
        ("I'm Sarah, Lily's mum, and Lily is four", "Sarah / Lily:4"),
        ("mum dad and little freddie", "Mum / Dad / Freddie:little"),
        ("two adults and one child", "? / ? / ?"),
        ("Sarah and four year old Lily", "Sarah / Lily:4"),
        ("Sunny and Happy want to play Raven Wall", "Sunny / Happy"),
        ("can you hear me", ""),
        ("jason is my name", "Jason"),
        ("can tom join", "Tom"),
        ("Grandma wants to play too", "Grandma"),
    ],
)
def test_people_are_found(text, found):
    assert people(text) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("her name is Lilly not Billy", "Lilly<Billy"),
        ("it's not billy it's lilly", "Lilly<Billy"),
        ("change Billy's name to Lilly", "Lilly<Billy"),
        ("call billy lilly", "Lilly<Billy"),
        ("stop calling me Billy and from now on call me Happy", "Happy<Billy"),
        ("could you refer to me as captain zoom please", "Captain Zoom"),
        ("billy isn't little any more", "Billy:big"),
        ("Billy is only three", "Billy:3"),
        ("we're all big", "?:big"),
        ("I'm big now", "?:big"),
    ],
)
def test_changes_to_somebody_at_the_table_are_found(text, found):
    assert people(text, ["Billy"]) == found


@pytest.mark.parametrize(
    ("text", "count"),
    [("there's three of us today", 3), ("we are 6", 6), ("twelve people", 12), ("Lily, 4", None)],
)
def test_a_head_count_is_no_age(text, count):
    assert introduced(text, GRAMMAR).count == count


@pytest.mark.parametrize("text", ["um", "Umm...", "what?", "Yes.", "er, okay", "hello there", "no"])
def test_a_small_word_is_nobody(text):
    assert introduced(text, GRAMMAR, one_name=True).is_blank


@pytest.mark.parametrize(
    "text",
    [
        "pass the salt and pepper",
        "is this thing working",
        "I'm hungry",
        "dinner is nearly ready",
        "Come and sit down, sweetheart.",
        "where did you put the scissors",
        "x" * 1000,
    ],
)
def test_other_talk_names_nobody(text):
    assert not introduced(text, GRAMMAR).people


def test_one_name_may_have_several_words():
    assert people("peggy sue", one_name=True) == "Peggy Sue"

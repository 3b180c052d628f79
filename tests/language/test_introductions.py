"""Names and ages are found however a family puts them. No sentence here is in the grammar."""

import pytest

from voicehost.language import load_language
from voicehost.language.introductions.people import introduced

GRAMMAR = load_language().grammar
GERMAN = load_language("de").grammar


def people(text, seated=(), grammar=GRAMMAR, **more):
    """Each person as `name:age`, with `?` for no name and `<` before the name that is corrected.

    A name that wants asking about ends in `?`, and `~` comes before how a name is said.
    """
    return " / ".join(
        (person.name or "?")
        + "?" * person.is_doubtful
        + (f"~{person.sounds_like}" if person.sounds_like else "")
        + (f":{person.age}" if person.age is not None else "")
        + {True: ":little", False: ":big", None: ""}[person.little]
        + (f"<{person.was}" if person.was else "")
        for person in introduced(text, grammar, seated, **more).people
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
        ("stop calling me Billy and from now on call me Happy", "Happy?<Billy"),
        ("could you refer to me as captain zoom please", "Captain Zoom?"),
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


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "Ava, nearly five", "Ava:4"),
        (GRAMMAR, "Ada is the eldest, nine", "Ada:9"),
        (GRAMMAR, "Leo is getting on for five", "Leo:4"),
        (GERMAN, "Lina, Vorschulkind, sechs", "Lina:6"),
        (GERMAN, "Pia, sie ist zarte drei", "Pia:3"),
        (GERMAN, "die Zwillinge Ida und Emma werden bald sechs", "Ida:5 / Emma:5"),
        (GERMAN, "Frida feiert morgen ihren fünften Geburtstag", "Frida:4"),
        (GRAMMAR, "Zeb, he's not five yet", "Zeb:4"),
        (GRAMMAR, "Zeb is four, not five", "Zeb:4"),
        (GRAMMAR, "Ethan's a five year old", "Ethan:5"),
        (GRAMMAR, "Ivy had a party, she's five now", "Ivy:5"),
        (GERMAN, "Ben wird nach den Ferien sechs", "Ben:5"),
        (GRAMMAR, "leo just turned 4", "Leo:4"),
        (GRAMMAR, "Niamh, she'll be five in March", "Niamh:4"),
        (GRAMMAR, "tom who turns six next week", "Tom:5"),
        (GRAMMAR, "Tom turns six today", "Tom:6"),
        (GRAMMAR, "Ivy turned five in June", "Ivy:5"),
        (GRAMMAR, "Ivy is five on Saturday", "Ivy:4"),
        (GRAMMAR, "mia 4.5 ben 3 1/2 ava 2½", "Mia:4 / Ben:3 / Ava:2"),
        (GRAMMAR, "Zara 4yo and Omar, 18 months", "Zara:4 / Omar:1"),
        (GRAMMAR, "Finn's three, almost four", "Finn:3"),
        (GRAMMAR, "Ella, six going on sixteen", "Ella:6"),
        (GRAMMAR, "Isla just had her fifth birthday", "Isla:5"),
        (GRAMMAR, "Jo is two years and three months", "Jo:2"),
        (GRAMMAR, "lilys four", "Lily:4"),
        (GRAMMAR, "five-year-old Mia and seven year old Ben", "Mia:5 / Ben:7"),
        (GRAMMAR, "Tom and Lily, he's six and she's four", "Tom:6 / Lily:4"),
        (GRAMMAR, "Sarah and Lily, I'm 35 and she's 4", "Sarah:35 / Lily:4"),
        (GRAMMAR, "Jo, Max and Ivy, the kids are six and nearly four", "Jo / Max:6 / Ivy:3"),
        (GRAMMAR, "Dave and the twins Ava and Mia, both 5", "Dave / Ava:5 / Mia:5"),
        (GRAMMAR, "Sam is four, no sorry, five", "Sam:5"),
        (GRAMMAR, "I'm Ben and I'll be six soon", "Ben:5"),
        (GRAMMAR, "Dan and my boys Oscar and Finn, ages 7 and 4", "Dan / Oscar:7 / Finn:4"),
        (GERMAN, "Emil, er ist dreieinhalb", "Emil:3"),
        (GERMAN, "emil wird bald sechs", "Emil:5"),
        (GERMAN, "Lotte wird im März fünf", "Lotte:4"),
        (GERMAN, "Lotte ist im März fünf geworden", "Lotte:5"),
        (GERMAN, "Paul ist gerade vier geworden", "Paul:4"),
        (GERMAN, "Paul, der nächste Woche sechs wird, und Jens", "Paul:5 / Jens"),
        (GERMAN, "Ida wird heute fuenf", "Ida:5"),
        (GERMAN, "mia 3,5 und ben anderthalb", "Mia:3 / Ben:1"),
        (GERMAN, "Katrin und die vierjährige Leni", "Katrin / Leni:4"),
        (GERMAN, "Jens mit meinem 5-jährigen Sohn Ole", "Jens / Ole:5"),
        (GERMAN, "Nele, achtzehn Monate", "Nele:1"),
        (GERMAN, "Finn ist drei, fast vier", "Finn:3"),
        (GERMAN, "ich bin der Theo und bin schon fünf", "Theo:5"),
        (GERMAN, "ich heiße Ida und werde bald sieben", "Ida:6"),
        (GERMAN, "Anna und Ben, sie sind sechs und vier Jahre alt", "Anna:6 / Ben:4"),
        (GERMAN, "die Zwillinge Max und Moritz, beide viereinhalb", "Max:4 / Moritz:4"),
        (GERMAN, "Jonas (7), Marie (4)", "Jonas:7 / Marie:4"),
    ],
)
def test_ages_are_read_as_people_give_them(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "oluwaseun and xochitl", "Oluwaseun / Xochitl"),
        (GRAMMAR, "Tadhg", "Tadhg"),
        (GERMAN, "Das ist Emils Papa, Jens", "Emil / Jens"),
        (GERMAN, "vorne Bea, hinten Tobi", "Bea / Tobi"),
        (GRAMMAR, "Mr. Patel and Gwen, G-W-E-N", "Mr Patel / Gwen"),
        (GRAMMAR, "Olivia (mum) and Jack (4)", "Olivia / Jack:4"),
        (GRAMMAR, "We're the Smiths: John and Mary", "John / Mary"),
        (GRAMMAR, "I am Wei and my wife is Mei Ling", "Wei / Mei Ling"),
        (GRAMMAR, "Harper is in kindergarten, she's five", "Harper:5"),
        (GERMAN, "Meine Große ist sieben und heißt Marie, der Kleine heißt Paul", "Marie:7 / Paul"),
        (GERMAN, "Wir sind Familie Becker, Tanja und Uwe", "Tanja / Uwe"),
        (GERMAN, "Svenja mein Name", "Svenja"),
        (GERMAN, "Ich bin Emils Mama", "Emil / Mama"),
        (GRAMMAR, "Carys is eight", "Carys:8"),
        (GRAMMAR, "jo,ed,raj", "Jo / Ed / Raj"),
        (GRAMMAR, "Call me Gramps. The young lady is Ada.", "Gramps / Ada"),
        (GRAMMAR, "there's Dad, there's Ivy and her nana sue", "Dad / Ivy / Nana Sue"),
        (GERMAN, "Dürfen Kostas und Musa mitspielen?", "Kostas / Musa"),
        (GRAMMAR, "I`m D\xb4Andre", "D'Andre"),
        (GRAMMAR, "anne-marie and jean-luc", "Anne-Marie / Jean-Luc"),
        (GRAMMAR, "SARAH AND TOM", "Sarah / Tom"),
        (GRAMMAR, "will and hope", "Will / Hope"),
        (GRAMMAR, "Bean, she's three", "Bean:3"),
        (GRAMMAR, "Sarah and Pickle", "Sarah / Pickle"),
        (GRAMMAR, "my name's Katherine but everyone calls me Kate", "Kate<Katherine"),
        (GRAMMAR, "Alexander, Alex for short", "Alex<Alexander"),
        (GRAMMAR, "Sara with no h and Tom", "Sara / Tom"),
        (GRAMMAR, "sarah and lily we love this game", "Sarah / Lily"),
        (GRAMMAR, "I'm Sarah, the mum, and this is Lily", "Sarah / Lily"),
        (GRAMMAR, "محمد and שרה", "محمد / שרה"),
        (GERMAN, "Ich heisse Katrin", "Katrin"),
        (GERMAN, "ICH HEISSE KATRIN", "Katrin"),
        (GERMAN, "hier ist die katrin mit dem emil", "Katrin / Emil"),
        (GERMAN, "ich bin Katrin, die Mama von Emil", "Katrin / Emil"),
        (GERMAN, "ich bin der Papa und heiße Jens", "Jens"),
        (GERMAN, "Ayşe und Oğuzhan", "Ayşe / Oğuzhan"),
        (GERMAN, "oluwaseun und thi", "Oluwaseun / Thi"),
        (GERMAN, "Krümel, sie ist drei", "Krümel:3"),
        (GERMAN, "Oma Gerda und Lasse", "Oma Gerda / Lasse"),
        (GERMAN, "ich heiße Maximilian, aber alle nennen mich Maxi", "Maxi<Maximilian"),
        (GERMAN, "meine Tochter heißt Mia und mein Sohn Ben", "Mia / Ben"),
        (GERMAN, "Mama, Papa und Jule spielen mit", "Mama / Papa / Jule"),
        (GERMAN, "محمد und שרה", "محمد / שרה"),
    ],
)
def test_names_of_any_kind_get_in(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "none of your business", ""),
        (GRAMMAR, "I'm not telling you", ""),
        (GRAMMAR, "i don't want to", ""),
        (GRAMMAR, "why do you want to know", ""),
        (GRAMMAR, "guess", ""),
        (GRAMMAR, "your mum", ""),
        (GRAMMAR, "I used to have one of these", ""),
        (GRAMMAR, "Shouldn't you know?", ""),
        (GRAMMAR, "can we do the raven one", ""),
        (GERMAN, "hihi", ""),
        (GRAMMAR, "waaaah", ""),
        (GRAMMAR, "asdfghjkl", ""),
        (GRAMMAR, "I'm a dinosaur", ""),
        (GRAMMAR, "Tom, put that down", ""),
        (GRAMMAR, "where's Mummy", ""),
        (GRAMMAR, "mum I need a wee", ""),
        (GRAMMAR, "Alexa play some music", ""),
        (GRAMMAR, "level five", ""),
        (GERMAN, "sag ich nicht", ""),
        (GERMAN, "das geht dich nichts an", ""),
        (GERMAN, "ich will nicht", ""),
        (GERMAN, "keine Ahnung", ""),
        (GERMAN, "ich bin muede", ""),
        (GERMAN, "ich bin ein Dinosaurier", ""),
        (GERMAN, "lalala", ""),
        (GERMAN, "Emil, lass das", ""),
        (GERMAN, "wo ist Papa", ""),
        (GERMAN, "Mama ich muss aufs Klo", ""),
        (GERMAN, "mach mal lauter", ""),
    ],
)
def test_a_refusal_a_command_or_talk_is_nobody(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "my name is poopy pants", "Poopy Pants?"),
        (GRAMMAR, "I'm Batman", "Batman?"),
        (GRAMMAR, "Captain Underpants", "Captain Underpants?"),
        (GRAMMAR, "banana", "Banana?"),
        (GRAMMAR, "poopyhead", "Poopyhead?"),
        (GRAMMAR, "Harry Potter", "Harry Potter?"),
        (GRAMMAR, "sarah and pickle", "Sarah / Pickle?"),
        (GERMAN, "ich heiße Pupsgesicht", "Pupsgesicht?"),
        (GERMAN, "Ich bin der Weihnachtsmann", "Weihnachtsmann?"),
        (GERMAN, "mein Name ist geheim", "Geheim?"),
        (GERMAN, "Kwame und mein Hund Anton", "Kwame / Anton?"),
        (GERMAN, "Jens mit Anhang", "Jens / Anhang?"),
        (GERMAN, "uff", "Uff?"),
        (GERMAN, "hier sind die Schmidts, Eva und Rolf", "Schmidts? / Eva / Rolf"),
        (GERMAN, "käsekuchen", "Käsekuchen?"),
        (GERMAN, "Max Mustermann", "Max Mustermann?"),
        (GERMAN, "katrin und krümel", "Katrin / Krümel?"),
    ],
)
def test_what_may_be_a_joke_or_a_nickname_is_doubted(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "Sarah and Lily, Dad's just watching", "Sarah / Lily"),
        (GRAMMAR, "I'm Jo but I'm not playing, it's just Leo", "Leo"),
        (GRAMMAR, "I'm Sarah, Dad is cooking", "Sarah"),
        (GRAMMAR, "Tom and Ava, I love this game", "Tom / Ava"),
        (GERMAN, "Katrin und Emil, Papa schaut nur zu", "Katrin / Emil"),
        (GERMAN, "ich spiele nicht mit, nur Emil", "Emil"),
        (GERMAN, "ich bin Jens, Mama kocht gerade", "Jens"),
    ],
)
def test_whoever_only_watches_or_is_talked_of_is_left_out(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "Niamh, it sounds like Neve, she's four", "Niamh~Neve:4"),
        (GRAMMAR, "I'm Siobhan, pronounced shiv awn, and this is Tom", "Siobhan~Shiv Awn / Tom"),
        (GRAMMAR, "it sounds like Neve", "?~Neve"),
        (GERMAN, "Niamh, das spricht man Niev aus, sie ist vier", "Niamh~Niev:4"),
        (GERMAN, "Niamh wird Niev ausgesprochen", "Niamh~Niev"),
        (GERMAN, "das klingt wie Niev", "?~Niev"),
    ],
)
def test_how_a_name_sounds_is_no_second_name(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "I'm Maya and I have two cats", "Maya"),
        (GRAMMAR, "Jayden and Aaliyah from room 4", "Jayden / Aaliyah"),
        (GRAMMAR, "Carl and Maisie, us two", "Carl / Maisie"),
        (GRAMMAR, "1. Anna 2. Ben", "Anna / Ben"),
        (GERMAN, "Ich bin Maja und ich habe zwei Katzen", "Maja"),
        (GERMAN, "Sven und Ronja, wir zwei", "Sven / Ronja"),
        (GERMAN, "1) Anna 2) Ben", "Anna / Ben"),
    ],
)
def test_a_number_of_other_things_is_no_age(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "Hannah is 6 and so is Beth", "Hannah:6 / Beth:6"),
        (GRAMMAR, "Emma and Noah. She's nine, he's six.", "Emma:9 / Noah:6"),
        (GRAMMAR, "The seven year old is Jude and the four year old is Nell", "Jude:7 / Nell:4"),
        (GERMAN, "Ole ist fünf und Pia auch", "Ole:5 / Pia:5"),
        (GERMAN, "Ole ist fünf und Pia spielt auch mit", "Ole:5 / Pia"),
        (GERMAN, "Emma und Noah, sie ist neun, er sechs", "Emma:9 / Noah:6"),
        (GERMAN, "Karla, im Mai wird sie vier", "Karla:3"),
        (GERMAN, "Jan und Eva, acht bzw. fünf", "Jan:8 / Eva:5"),
        (GERMAN, "mein viereinhalbjähriger Enkel Noah", "Noah:4"),
    ],
)
def test_an_age_finds_its_owner(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "Sophie M and Sophie T", "Sophie M / Sophie T"),
        (GRAMMAR, "Big Tom and Little Tom", "Big Tom / Little Tom"),
        (GRAMMAR, "It's J.J. and Mom", "JJ / Mom"),
        (GRAMMAR, "Mommy, Mama and Ivy", "Mommy / Mama / Ivy"),
        (GERMAN, "Leon M. und Leon S.", "Leon M / Leon S"),
        (GERMAN, "Mami, Mama und Juna", "Mami / Mama / Juna"),
        (GERMAN, "Zuerst die Heidi, dann der Papi", "Heidi / Papi"),
    ],
)
def test_what_tells_two_people_apart_is_kept(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "The lovely Priya and the mighty Arjun", "Priya / Arjun"),
        (GRAMMAR, "Mary and her grandbaby Cora, age 3", "Mary / Cora:3"),
        (GRAMMAR, "I'm Walter, and this young fella is Miles", "Walter / Miles"),
        (GRAMMAR, "nico is playin hes five", "Nico:5"),
        (GRAMMAR, "Put Rory in, he's six", "Rory?:6"),
        (GERMAN, "Das Nachbarskind Levi und Romy", "Levi / Romy"),
        (GERMAN, "Ick bin der Kalle und dit is Paule", "Kalle / Dit? / Paule"),
        (GERMAN, "Die Großmama tät gern mitspielen", "Großmama"),
        (GERMAN, "Heute versuchen Kerstin und Malte ihr Glück", "Kerstin / Malte"),
        (GERMAN, "Theo, der gerade drei geworden ist", "Theo:3"),
        (GERMAN, "D'Lisa und d'Mama", "Lisa / Mama"),
        (GERMAN, "D'Andre und Mama", "D'Andre / Mama"),
        (GERMAN, "Nimm bitte Samira und Karim auf", "Samira? / Karim?"),
    ],
)
def test_words_around_a_name_are_no_part_of_it(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "Ben, whoops, I mean Benji, and Dad", "Benji<Ben / Dad"),
        (GRAMMAR, "William, but put Billy", "Billy<William"),
        (GRAMMAR, "only Callum today because Isla is poorly", "Callum"),
        (GERMAN, "Leon, Quatsch, ich meine Leo", "Leo<Leon"),
        (GERMAN, "Ben nicht, der schläft schon. Nur Lina.", "Lina"),
    ],
)
def test_a_name_that_is_taken_back_has_no_seat(grammar, text, found):
    assert people(text, grammar=grammar) == found


@pytest.mark.parametrize(
    ("grammar", "text", "found"),
    [
        (GRAMMAR, "Yeah Nana", "Nana?"),
        (GRAMMAR, "This is for Mike", "Mike?"),
        (GRAMMAR, "It's good Mommy", "Mommy?"),
        (GRAMMAR, "Nana", "Nana"),
        (GRAMMAR, "hello, it's Nana", "Nana"),
        (GRAMMAR, "okay, Sarah", "Sarah"),
        (GERMAN, "Danke Papa", "Papa?"),
        (GERMAN, "Das ist für Jakob", "Jakob?"),
        (GERMAN, "nur Papa", "Papa"),
    ],
)
def test_a_name_that_nothing_introduces_is_asked_about(grammar, text, found):
    assert people(text, grammar=grammar) == found

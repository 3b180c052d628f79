### Nouns, with their article in each case. Lines pick one with FORM.

## The Antarctic's pictures

word-whale = Wal
    .nom = der Wal
    .akk = den Wal
    .dat = dem Wal
word-seal = Robbe
    .nom = die Robbe
    .akk = die Robbe
    .dat = der Robbe
word-ship = Schiff
    .nom = das Schiff
    .akk = das Schiff
    .dat = dem Schiff
word-bell = Glocke
    .nom = die Glocke
    .akk = die Glocke
    .dat = der Glocke
word-sledge = Schlitten
    .nom = der Schlitten
    .akk = den Schlitten
    .dat = dem Schlitten
word-dog = Hund
    .nom = der Hund
    .akk = den Hund
    .dat = dem Hund
word-fish = Fisch
    .nom = der Fisch
    .akk = den Fisch
    .dat = dem Fisch
word-bird = Vogel
    .nom = der Vogel
    .akk = den Vogel
    .dat = dem Vogel
word-snow = Schneeball
    .nom = der Schneeball
    .akk = den Schneeball
    .dat = dem Schneeball
word-plane = Flugzeug
    .nom = das Flugzeug
    .akk = das Flugzeug
    .dat = dem Flugzeug

## The Jungle's animals

word-monkey = Affe
    .nom = der Affe
    .akk = den Affen
    .dat = dem Affen
word-frog = Frosch
    .nom = der Frosch
    .akk = den Frosch
    .dat = dem Frosch
word-parrot = Papagei
    .nom = der Papagei
    .akk = den Papagei
    .dat = dem Papagei

## What a little one's perches and cards are called

word-drum = Trommel
    .nom = die Trommel
    .akk = die Trommel
    .dat = der Trommel
word-clock = Uhr
    .nom = die Uhr
    .akk = die Uhr
    .dat = der Uhr
word-kettle = Teekessel
    .nom = der Teekessel
    .akk = den Teekessel
    .dat = dem Teekessel
word-trumpet = Trompete
    .nom = die Trompete
    .akk = die Trompete
    .dat = der Trompete
word-door = Tür
    .nom = die Tür
    .akk = die Tür
    .dat = der Tür
word-train = Eisenbahn
    .nom = die Eisenbahn
    .akk = die Eisenbahn
    .dat = der Eisenbahn
word-hammer = Hammer
    .nom = der Hammer
    .akk = den Hammer
    .dat = dem Hammer
word-piano = Klavier
    .nom = das Klavier
    .akk = das Klavier
    .dat = dem Klavier
word-balloon = Luftballon
    .nom = der Luftballon
    .akk = den Luftballon
    .dat = dem Luftballon
word-phone = Telefon
    .nom = das Telefon
    .akk = das Telefon
    .dat = dem Telefon

## The same things as an $answer, which is a bare phrase

thing-key = { $answer ->
        [Trommel] drum
        [Uhr] clock
        [Teekessel] kettle
        [Trompete] trumpet
        [Eisenbahn] train
        [Hammer] hammer
        [Klavier] piano
        [Luftballon] balloon
        [Telefon] phone
       *[other] door
    }
thing-nom = { $answer ->
        [Teekessel] der
        [Hammer] der
        [Luftballon] der
        [Klavier] das
        [Telefon] das
       *[other] die
    } { $answer }
thing-akk = { $answer ->
        [Teekessel] den
        [Hammer] den
        [Luftballon] den
        [Klavier] das
        [Telefon] das
       *[other] die
    } { $answer }
thing-dat = { $answer ->
        [Teekessel] dem
        [Hammer] dem
        [Luftballon] dem
        [Klavier] dem
        [Telefon] dem
       *[other] der
    } { $answer }

### What any question may need.

choices-are = { $choices }?
more-choices = Or say more.
more-by-key = Or press M for more.
key-for = For { $answer }, press { $key }.
offer = { $answer }?
offers-for = Say yes or no, { $name }.
    .brief1 = Yes or no, { $name }.
offers-begin = Let's make it easy. Just say yes or no.
say-yes-or-no = Just say yes or no.
yes-or-no = Was that a yes, or a no?
did-you-say = Did you say { $answer }?
missed = Sorry, I missed that.
    .alt1 = Once more, please.
    .alt2 = I didn't quite catch that.
use-a-key = You can use the keys too. Press Y for yes, or N for no.
use-the-switch = You can press the space bar instead.
scan = { "" }
    .teach = Press again when you hear the one you want.
menu = What would you like? { $choices }?
    .help = Press the space bar, and again when you hear the one you want.
help-commands = You can always say repeat, where am I, or pause.
help-keys = R repeats, W says where you are, and O offers everything else.
paused = Paused. Say continue when you're ready.
asleep = I'll have a little nap. Say wake up when you want me.
awake = Here we go.
    .alt1 = On we go.

# Feelings and chat, as people put them.
sentences:
  chat-thanks: [thank you, thanks, thank you very much, many thanks for that, that was kind of you,
    i appreciate it, i really appreciate your help, cheers for that, i'm grateful to you,
    thanks for helping me, thank you for telling me, that helped a lot thanks, much obliged,
    thanks for the answer, you've been a great help, i want to say thank you]
  chat-greeting: [hello, hi, hi there, hey there, hello host, good morning, good afternoon,
    good evening, hiya, howdy, greetings, hello my friend, nice to meet you, hey computer]
  chat-how-are-you: [how are you today, how are you doing, how's it going, are you okay,
    how do you feel, are you having a nice day, what's up, how have you been, is everything good with you,
    how's your day been, are you well, hello how are things, how's life treating you, what's new with you]
  chat-unfair: [no fair, it isn't fair, that's so unfair, you're cheating, the robot is cheating,
    he cheated, she always gets the good ones, why does it always happen to me, this game is rigged,
    the dice hate me, that's mean, i always get bad luck, oh no not again]
  chat-scared: [i'm frightened, that's scary, i'm afraid, this is too spooky, i don't like the guardian,
    the guardian frightens me, will he get me, i'm worried i'll fall, that noise scared me,
    is the volcano going to hurt me, i'm nervous, she's a bit frightened]
  chat-sad: [i always lose, i'm losing, i'm no good at this, i'm sad, i'm going to lose again,
    i can't do it, it's too hard for me, i hate losing, i wanted to win, everybody is better than me,
    i'm rubbish at this, i'm last again, i feel like crying]
  chat-bored: [i'm bored, boring, this is dull, i don't like this game, this is taking forever,
    i'm fed up, this isn't fun, i hate this game, i'm tired of this]
  chat-cheer: [yay, yippee, woohoo, hurray, i did it, awesome, i'm winning, that was amazing, wow,
    i got it, brilliant, ha ha got you, look how far i am]
  chat-fun: [i like this game, this game is great, this is so much fun, this is my favourite game,
    i'm having a great time, best game ever, we love playing this, i'm enjoying this, this is cool]
  chat-praise: [i like you, i love you, you're nice, you are clever, you're the best, you're my friend,
    you have a lovely voice, good job host, well done computer, you make me laugh]
  chat-cross: [you're stupid, you are so annoying, you never listen, you don't understand anything,
    silly computer, i hate you, you're useless, you're a poo head, bad robot]
  chat-joke: [do you know any jokes, say something funny, make me laugh, i want to hear a joke,
    tell us a funny one, another joke, have you got a joke about animals, got any good jokes,
    tell me a riddle, can you be silly, what's the funniest thing you know, i need a laugh,
    share a joke about cats]
  chat-name: [what are you called, who are you, do you have a name, what should i call you,
    tell me your name, what do people call you, who am i talking to, what name do you go by,
    how should i address you, what's your full name, what name were you given, introduce yourself]
  chat-robot: [are you real, are you a person, are you a computer, are you human, are you alive,
    is there somebody in there, am i talking to a machine, are you an ai, is this a bot,
    are you a real lady, is that a real person talking, are you human or a program,
    do you count as a living thing]
  chat-age: [what's your age, when is your birthday, when were you born, are you a grown up,
    are you older than me, how many years old are you, how long have you been alive, tell me your age,
    what year were you made, are you very old, how old will you be next year]
  chat-home: [where are you from, where do you come from, where were you born, where is your home,
    do you live in the computer, which country are you from, what's your home town,
    where did you grow up, where were you made, where are you right now, what's your birthplace]
  chat-maker: [who built you, who created you, who programmed you, who invented you,
    which company made you, who is your mummy, who designed you, who wrote your software,
    who's responsible for making you, tell me about your creator, who developed this program]
  chat-boss: [who is your boss, who's in charge of you, do you work for me, who employs you,
    who tells you what to do, do you have a manager, are you working for somebody else,
    who do you report to, who pays you, whose side are you on, who is your employer]
  chat-likes: [what are your hobbies, what do you do for fun, what's your favourite colour,
    do you like playing games, what is your favourite animal, do you like penguins,
    what do you do in your free time, what are you interested in, what makes you happy,
    how do you spend your spare time, do you have any pastimes, do you like chocolate]
  chat-pets: [have you got any pets, do you have a dog, do you own a cat, what kind of pets have you got,
    how many pets do you have, what's your pet called, do you keep any animals, tell me about your pets,
    are you a cat person or a dog person]
  chat-big-question: [why are we here, what is the point of life, why do people exist,
    what is life all about, does life have a purpose, what's the answer to everything,
    what do you think life means, what is the reason for our existence, what's the secret of life]
  chat-new-name: [i want to call you something else, i'm going to call you bob, your new name is sparkle,
    can i give you a new name, from now on you're called max, i'd like to rename you,
    may i call you susan, change your name to alex, let's pick a different name for you,
    i will refer to you as captain]
  chat-new-voice: [use a different voice, can you talk like a man, do a british accent,
    i want a different accent, switch to a male voice, can you sound like a pirate,
    have you got other voices, use the female voice, i don't like your voice, change the way you sound]
  chat-new-language: [can you speak french, talk to me in spanish, change the language,
    switch to italian, do you know other languages, set the language to chinese,
    answer in russian from now on, i want a different language, let's speak dutch]

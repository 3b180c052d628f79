# "Call me Max" and "I'll call you Max" look much alike to the model, so each needs many examples.
sentences:
  rename: [
    "please call me {name} from here on", "will you call me {name}", "can you start calling me {name}",
    "i want you to call me {name}", "i want to be called {name}", "i'd like to be called {name} now",
    "stop calling me that and call me {name}", "from now on call me {name}", "just call me {name} okay",
    "you may call me {name}", "change my name to {name} please", "switch my name to {name}", "{name} is my name",
    "my name is actually {name}", "i go by {name}", "people know me as {name}", "i prefer the name {name}",
    "please refer to me as {name}", "address me as {name}", "my new name is {name}", call me something else,
    i'd like you to call me by another name, i need to change what you call me]
  my-name: [
    say what my name is, do you know what i'm called, what name do you have on file for me,
    what is my name saved as, how have you stored my name, which name do you use for me, what do you think my name is,
    what would you call me, have you got my name, what's my first name, remind me what name i gave you, who am i,
    what name am i listed under, you know my name don't you]
  talk: [
    "call {name}", "can you phone {name}", "let's give {name} a ring", "text {name} that we're late",
    what was i supposed to remember, what did i ask to be reminded of, read me the things on my list, define the word tranquil]
  other-players: [
    jack priya and leo, omar and grace, sofia ken and bea, tim anna and lin, we are emily max and noor, it's dan ava and kai today,
    me and lucy and raj, "there's {number} of us", "there are {number} of us today", "we're {number} players",
    "no there's {number} of us playing", that's not who's playing, there are more of us than that]

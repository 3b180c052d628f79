### Each game in a breath, for somebody who is choosing. A game with no such line tells its rules.

ravens-about = In Raven Wall, you hide ravens on a castle wall, and hunt for each other's. It's a game of secrets, for two.
jungle-about = In The Jungle, you race to an old temple. Listen for your colours, and catch the cheeky monkeys!
antarctic-about = In The Antarctic, you help a penguin hop across the ice. It's a memory game, so listen well!
ravine-about = In The Ravine, you cross a wobbly bridge and mend its planks. You just roll the die, so anyone can win.
volcanoes-about = In The Volcanoes, you fire drops of water from a catapult. Hit the crater, and you race ahead!
great-adventure-about = The Great Adventure is one long journey through four games. Bring a snack, because it's our longest!

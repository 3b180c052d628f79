# What a microphone catches from a television, a story read aloud or a call in the next room.
sentences:
  talk: [
    # Stories
    once upon a time there lived a poor miller, the old man shook his head and walked away, she opened the door very slowly,
    it was the last time that he ever saw the sea, they rode on through the forest until nightfall, nobody in the village knew his name,
    said the captain with a smile, he replied, she whispered, cried the boy, and so the long winter passed,
    i had never seen such a place in all my life, i would gladly have stayed there for ever, we heard nothing more of him for a year,
    the moon rose over the silent hills, it was a calm and quiet night, the next morning they set out early,
    they called the place the valley of stones, the ship was named after his mother, his name was known in every town,
    "chapter {number}", "the end of part {number}", there was no answer, he had no idea what it meant, she could not tell why,
    for a moment nobody spoke, whether he liked it or not, more than anything in the world, as i have said before,
    what could the poor creature do, but that is another story, and they all lived happily ever after, he asked her to say it once more,
    the king gave orders that the gates be shut, her eyes filled with tears, i remember it as if it were yesterday,
    you have no right to say so, i shall never forgive you, you don't know what you're talking about, have you no shame,
    # News, sport and advertisements
    the minister has refused to comment, police are asking witnesses to come forward, prices rose again last month,
    heavy showers will spread from the west, more on that story after the break, we'll be right back after these messages,
    stay tuned for the headlines, join us again next week, thanks for watching, welcome back to the show,
    please welcome my next guest, "scientists say that {number} in ten people are affected", experts believe it could take years,
    it affects young and old alike, what a goal that was, he passes it out to the wing, and that's the end of the first half,
    "she finishes in {number} seconds", available in all good shops, terms and conditions apply, order today and save,
    now add the flour and stir gently, these animals spend the winter underground, the building dates from the middle ages,
    this programme contains flashing images, our reporter is at the scene, don't forget to like and subscribe,
    # Work, and other people's plans
    i think we should put that on the agenda, maybe we could make it a bit cheaper, maybe it goes on the other page,
    maybe she's stuck in traffic, maybe it's in the car, maybe they forgot, perhaps he didn't get the message, it might be the battery,
    i'm not sure the client will like it, i don't know if they're open on sundays, the thing is we haven't got the budget,
    that's what i was going to say, so basically it's the same design, we can talk about that at the next meeting,
    i'll send you the slides, does anybody have anything to add, let's move on to the next item, that's a good point actually,
    it depends on what they want, you know what i mean, sort of like that but bigger, i mean it's not a big deal,
    there should be a gap between the two, there ought to be a button for that, i suppose we could ask them,
    he's on his lunch break, she isn't in the office today, i'll be working from home, we ran out of time last week,
    yes that's what she told me, yes it is a nice colour, yeah it was quite expensive, no i haven't seen it yet, okay so that's the plan for friday,
    thanks for coming in today, look at the camera, can everybody see my screen, sorry i was on mute,
    # Remarks
    he likes football, she loves her new bike, tom has a big dog, the bird is in the tree, we went to the zoo, my friend lives next door,
    it is a lovely day, they are in the garden, anna can swim very well, the baby is asleep, this is my favourite jumper,
    he has gone to the shops, i have done the washing up, we had fish for lunch, that one looks like a star, one of them is broken,
    it doesn't matter now, you never listen to me, there's nothing wrong with it, i've never been there, it was a long time ago,
    "{number} likes ice cream", "{number} of the men replied", "{number} and then the same again", "{number} or thereabouts he said",
    and then he said, because of the, but if you, which is why, in the middle of, one of the, something like that]

## The rivals' styles.

rivals-grabs-tricks = Loves winning tricks, whatever is in them.
rivals-spills-hearts = Passes hearts, throws hearts and leads hearts.
rivals-too-kind = Hates to give anyone points.
rivals-ducks = Ducks every trick, even with a moon coming.
rivals-cashes-aces = Spends the high cards early.
rivals-forgets = Forgets which cards have gone.
rivals-chases-moons = Goes for the moon on half a chance.
rivals-hunts-the-leader = Keeps Q♠, and saves her for whoever is winning.
rivals-smokes-out = Leads spades until Q♠ falls.
rivals-empties-a-suit = Empties a suit early, and waits to discard.
rivals-guards-the-moon = Swoops on a moon before it has begun.
rivals-all-round = Has no bad habits at all.

rivals-how-to-play-one = To play one: rickety-kate play --level tess

## What they say. None may hint at a card that is still in a hand. Each fits two short lines on a phone.

rivals-greets = { $rival ->
    [joey] Is it my go? Is it? Is it?
    [rosie] Hearts for everyone, darlings!
    [sunny] I hope we all win!
    [pip] Don’t mind me.
    [gus] Big cards first, I always say.
    [dizzy] Which game is this again?
    [rusty] Fine night for a moon.
    [tess] Go on. Get in front. I dare you.
    [ash] Anyone smell smoke?
    [digger] I always dig a way out.
    [maggie] I’ve got my eye on you all.
   *[kate] Do sit down. This won’t take long.
}
rivals-takes-queen = { $rival ->
    [joey] I got the fancy lady!
    [rosie] Ugh. Black is not my colour.
    [sunny] Better me than you!
    [pip] But I was hiding!
    [gus] Hm. That one bites.
    [dizzy] I thought she’d gone!
    [rusty] Come along, Your Majesty.
    [tess] Grr! Who did that?
    [ash] Singed my own tail.
    [digger] Dug myself into that one.
    [maggie] Didn’t see that swoop.
   *[kate] One must take her sometimes.
}
rivals-gives-queen = { $rival ->
    [joey] You can have a turn of her!
    [rosie] She clashed with my feathers.
    [sunny] Oh no. I’m so sorry!
    [pip] Eek. That wasn’t me.
    [gus] Make way for a big one.
    [dizzy] Oh! Was I holding that?
    [rusty] She’s yours, mate.
    [tess] Special delivery!
    [ash] Too hot to hold.
    [digger] Look what I dug up.
    [maggie] Should have worn a helmet.
   *[kate] With my compliments.
}
rivals-takes-hearts = { $rival ->
    [joey] Look how many I won!
    [rosie] Oh, they came back to me!
    [sunny] I’ll mind those for you.
    [pip] I couldn’t get any lower.
    [gus] The cost of doing business.
    [dizzy] Were there still hearts left?
    [rusty] Nothing to see here.
    [tess] I’ll remember this.
    [ash] A few sparks. No harm done.
    [digger] A bit of a cave-in.
    [maggie] I’ll keep an eye on these.
   *[kate] A small price.
}
rivals-shoots = { $rival ->
    [joey] I won ALL of them!
    [rosie] Every heart in the room!
    [sunny] Oops. Was that rude?
    [pip] I only meant to duck!
    [gus] That’s what aces are for.
    [dizzy] Is that good? It looks good.
    [rusty] Awoooo!
    [tess] Ha! Points for the lot of you!
    [ash] What a blaze!
    [digger] Tunnelled clean through!
    [maggie] Nobody was watching me.
   *[kate] All of them, thank you.
}
rivals-wins = { $rival ->
    [joey] I won? Wait till I tell Mum!
    [rosie] Love conquers all.
    [sunny] Sorry! Shall we share it?
    [pip] Is it safe to come out?
    [gus] Go big or go home.
    [dizzy] Did I win? When?
    [rusty] Fortune favours the dingo.
    [tess] Nobody left to hunt.
    [ash] Where there’s smoke, there’s me.
    [digger] It’s all in the groundwork.
    [maggie] My patch, my rules.
   *[kate] Naturally.
}
rivals-loses = { $rival ->
    [joey] Again! Again!
    [rosie] I played from the heart.
    [sunny] Well played! What a nice day.
    [pip] I’ll be in my burrow.
    [gus] I peaked early.
    [dizzy] Who was keeping score?
    [rusty] There’s always another moon.
    [tess] Enjoy it while it lasts.
    [ash] That fizzled out.
    [digger] Back to the shovel.
    [maggie] See you in spring.
   *[kate] Beautifully played. Again?
}

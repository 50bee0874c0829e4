# Words that make a typed name doubtful, as lists with commas between. Every language's lists apply to every name.
# Each word is matched whole, so list each form of it. In a script without spaces, it is found anywhere in a name.
# Capitals and accents make no difference. English also has the list of better-profanity.

doubtful-rude = bollocks, booger, dumb, fatso, fatty, idiot, loser, minger, nonce, poo, poopy, smelly, snot, stinky, stinks, sucks
# Anywhere in a name, these pass for somebody in charge.
doubtful-adults = admin, administrator, computer, headmaster, headteacher, host, moderator, principal, teacher
# So do these, as its first word.
doubtful-titles = miss, mr, mrs, ms, mx, sir
# Real names that a list, in any language, would otherwise catch.
doubtful-real_names = arian, aryan, cumming, cummings, dong, frigg, gae, gai, gaylord, guido, hebe, hellman, hoare, horemans,
    kum, kummer, lech, len, massa, maxi, nimrod, oral, paddy, pollock, poon, seaman, shi, shota, titi, uzi, wang, woody, yury
# These pass unless they are dressed up, as in Big Willy.
doubtful-two_meanings = fanny, gay, willy
# These must also be beside another name, as in Ali Butt, Wee Ling and Bum-soo.
doubtful-parts_of_names = bum, butt, wee

# Words that make a typed name doubtful, as lists with commas between. Every language's lists apply to every name.
# Each word is matched whole, so list each form of it. English also has the list of better-profanity.

doubtful-rude = bollocks, booger, dumb, fatso, fatty, idiot, loser, minger, nonce, poo, poopy, smelly, snot, stinky, stinks, sucks
# Anywhere in a name, these pass for somebody in charge.
doubtful-adults = admin, administrator, computer, headmaster, headteacher, host, moderator, principal, teacher
# So do these, as its first word.
doubtful-titles = miss, mr, mrs, ms, mx, sir
# Real names that a list, in any language, would otherwise catch.
doubtful-real_names = arian, aryan, cumming, cummings, dong, frigg, gae, gai, gaylord, guido, hebe, hellman, hoare, horemans,
    kum, kummer, lech, len, massa, maxi, nimrod, oral, paddy, pollock, poon, seaman, shi, shota, titi, uzi, wang, woody, yury

"""How bots play Idiot."""

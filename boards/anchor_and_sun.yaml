# Anker en Zon, the Dutch dice game. One suit only returns the stake, and a missed anchor or sun
# costs it twice.
# Lines that begin with # are notes, like this one.

format: 1
game: anchor_and_sun
name: Anker en Zon
currency: ƒ

rules:
  min_players: 2
  starting_cash: 1000
  chip: 10                  # every amount is a multiple of it
  minimum_stake: 10         # in all, on however many squares
  # circuits: 3             # count the money once everybody has banked this often

# Six squares, which are also the faces of the dice. `net` is what a player gains or loses, in
# stakes, when 0, 1, 2 or 3 dice show the square. At least one square must lose no more than -1.
# `label` is optional, and so is `icon`, the name of a built-in icon.
squares:
  clubs:
    net: [-1, 0, 1, 2]
    label: {en: Clubs, de: Kreuz, nl: Klaver}
  diamonds:
    net: [-1, 0, 1, 2]
    label: {en: Diamonds, de: Karo, nl: Ruiten}
  hearts:
    net: [-1, 0, 1, 2]
    label: {en: Hearts, de: Herz, nl: Harten}
  spades:
    net: [-1, 0, 1, 2]
    label: {en: Spades, de: Pik, nl: Schoppen}
  anchor:
    net: [-2, 1, 2, 3]
    label: {en: Anchor, de: Anker, nl: Anker}
  sun:
    net: [-2, 1, 2, 3]
    label: {en: Sun, de: Sonne, nl: Zon}

# The usual Crown and Anchor: every square pays once for each die that shows it.
# Lines that begin with # are notes, like this one.

format: 1
game: anchor_and_sun
name: Crown and Anchor
currency: £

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
    net: [-1, 1, 2, 3]
    label: {en: Clubs, de: Kreuz, nl: Klaver}
  diamonds:
    net: [-1, 1, 2, 3]
    label: {en: Diamonds, de: Karo, nl: Ruiten}
  hearts:
    net: [-1, 1, 2, 3]
    label: {en: Hearts, de: Herz, nl: Harten}
  spades:
    net: [-1, 1, 2, 3]
    label: {en: Spades, de: Pik, nl: Schoppen}
  anchor:
    net: [-1, 1, 2, 3]
    label: {en: Anchor, de: Anker, nl: Anker}
  crown:
    net: [-1, 1, 2, 3]
    label: {en: Crown, de: Krone, nl: Kroon}

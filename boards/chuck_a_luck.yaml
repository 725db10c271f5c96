# Chuck-a-luck, the carnival game with three dice in a wire cage. These are its bets on a number,
# which pay 1:1 for one die, 2:1 for two and 10:1 for all three. Some houses pay only 3:1 for three.

format: 1
game: anchor_and_sun        # any game of six squares and some dice is this one
name: Chuck-a-luck
about:
  en: The carnival game. Pick a number from one to six; if all three dice show it, you win tenfold.
  de: Das Jahrmarktspiel. Wähle eine Zahl von eins bis sechs; zeigen alle drei Würfel sie, gewinnst du zehnfach.
  nl: Het kermisspel. Kies een getal van één tot zes; tonen alle drie de stenen het, dan win je tienvoudig.
currency: $

look:
  cover: chuck_a_luck       # a built-in name, or a picture beside this file
  backdrop: carnival
  cloth: "#14513f"

rules:
  min_players: 2
  max_players: 8
  starting_cash: 400
  chip: 5                   # every amount is a multiple of it
  minimum_stake: 10         # in all, on however many squares
  maximum_stake: 50         # the house limit, since a triple pays so much
  circuits: 6               # count the money once everybody has banked this often

# `net` is what a player gains or loses, in stakes, when 0, 1, 2 or 3 dice show the square.
# `&pays` names a list and `*pays` repeats it, so the payouts are changed in one place.
squares:
  one: {net: &pays [-1, 1, 2, 10], icon: pips_1, label: {en: One, de: Eins, nl: Een}}
  two: {net: *pays, icon: pips_2, label: {en: Two, de: Zwei, nl: Twee}}
  three: {net: *pays, icon: pips_3, label: {en: Three, de: Drei, nl: Drie}}
  four: {net: *pays, icon: pips_4, label: {en: Four, de: Vier, nl: Vier}}
  five: {net: *pays, icon: pips_5, label: {en: Five, de: Fünf, nl: Vijf}}
  six: {net: *pays, icon: pips_6, label: {en: Six, de: Sechs, nl: Zes}}

# Bầu cua tôm cá, "gourd, crab, shrimp, fish": the dice game of the Vietnamese New Year. A square
# pays once for each die that shows it. The rising stake and the count are this board's own.

format: 1
game: anchor_and_sun        # any game of six squares and some dice is this one
name: Bầu cua
about:
  en: The dice game of the Vietnamese New Year. Gourd, crab, shrimp or fish? The stakes rise with every throw.
  de: Das Würfelspiel zum vietnamesischen Neujahr. Kürbis, Krabbe, Garnele oder Fisch? Der Einsatz steigt mit jedem Wurf.
  nl: Het dobbelspel van het Vietnamese nieuwjaar. Kalebas, krab, garnaal of vis? De inzet stijgt met elke worp.
currency: đ

look:
  cover: bau_cua            # a built-in name, or a picture beside this file
  backdrop: lanterns
  cloth: "#7a1a24"
  money: "{amount} đ"       # the sign comes after the amount

rules:
  min_players: 2
  max_players: 8
  starting_cash: 500000
  chip: 1000                # every amount is a multiple of it
  minimum_stake: 5000       # in all, on however many squares
  rising_stake: 1000        # each round adds this to the minimum
  maximum_stake: 50000
  rounds: 24                # count the money after this many throws

# `net` is what a player gains or loses, in stakes, when 0, 1, 2 or 3 dice show the square.
# An `icon` is a built-in name, or a picture beside this file: grandpa.png.
squares:
  deer: {net: [-1, 1, 2, 3], icon: deer, label: {en: Deer, de: Hirsch, nl: Hert}}
  gourd: {net: [-1, 1, 2, 3], icon: gourd, label: {en: Gourd, de: Kürbis, nl: Kalebas}}
  rooster: {net: [-1, 1, 2, 3], icon: rooster, label: {en: Rooster, de: Hahn, nl: Haan}}
  fish: {net: [-1, 1, 2, 3], icon: fish, label: {en: Fish, de: Fisch, nl: Vis}}
  crab: {net: [-1, 1, 2, 3], icon: crab, label: {en: Crab, de: Krabbe, nl: Krab}}
  shrimp: {net: [-1, 1, 2, 3], icon: shrimp, label: {en: Shrimp, de: Garnele, nl: Garnaal}}

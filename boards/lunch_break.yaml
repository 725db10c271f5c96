# Lunch break: a short game on a small track.
#
# `extends` starts from another board, so this file says only what is different. The bet card, the
# jokers and the space types start, challenge, joker and cashbox all come from the classic board.

format: 1
extends: classic
name: {en: Lunch break, de: Mittagspause, nl: Lunchpauze}

# Each line replaces the classic rule of that name, and the other rules stay.
rules:
  min_players: 2
  max_players: 4            # nine casinos are too few for more
  starting_cash: 600000     # with thin purses, one bold bet can force an auction
  cashbox_start: 150000
  cashbox_limit: 500000

field_types:
  espresso:                 # a new type: it joins the classic ones
    label: Espresso
    icon: bulb
    does: [roll_again]
  tip_jar:
    label: {en: Tips, de: Trinkgeld, nl: Fooi}
    does:
      - collect: {amount: 50000, from: each_player}

# A track is always replaced whole. Two things make this one quick: half of its spaces are casinos,
# so sets come early, and the winner's lap takes only about three throws.
track:
  - area: dice
    fields:
      - start
      - {casino: Deli, colour: red}
      - challenge
      - {casino: Diner, colour: yellow}
      - joker
      - {casino: Bistro, colour: green}
  - area: cards
    fields:
      - espresso
      - {casino: Pizzeria, colour: red}
      - challenge
      - {casino: Taverna, colour: yellow}
      - cashbox
      - {casino: Cantina, colour: green}
  - area: roulette
    fields:
      - tip_jar
      - {casino: Sushi Bar, colour: red}
      - challenge
      - {casino: Grill, colour: yellow}
      - joker
      - {casino: Café, colour: green}

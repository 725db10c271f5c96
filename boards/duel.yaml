# Duel: a board for two, in the Wild West.
#
# On the classic board, two players would each just buy a set and run. Here a set takes four of the
# twelve casinos, so it must usually be fought for, and the last stretch is full of challenges.

format: 1
extends: classic            # whatever this file does not say is as on the classic board
name: {en: Duel, de: Duell, nl: Duel}
currency: $

# A smaller chip lets amounts be finer. Every amount must be a multiple of it, inherited ones too.
rules:
  min_players: 2
  max_players: 2
  chip: 10000
  starting_cash: 800000
  minimum_stake: 40000
  maximum_stake: 300000     # so that no single bet settles the game
  minimum_bid: 60000        # an auction has only one bidder, who gets a bargain
  set_size: 4
  jokers_for: bettor        # jokers attack and never defend, so no runner is safe

# A count of 0 takes a kind of joker out of the pile.
jokers:
  blank: 0
  dice+cards+roulette: 4

field_types:
  challenge:                # this replaces the classic type of the same name
    label: {en: Duel, de: Duell, nl: Duel}
    does: [challenge]
  hold_up:
    label: {en: Hold-up, de: Überfall, nl: Overval}
    icon: coins
    does:
      - collect: {amount: 80000, from: each_player}
  sheriff:                  # `per: casino` weighs most on whoever is ahead
    label: Sheriff
    icon: star
    does:
      - pay: {amount: 30000, per: casino, to: each_player}
  railway:                  # two spaces on is always a duel: see the track
    label: {en: Railway, de: Bahn, nl: Trein}
    icon: train
    does:
      - move: {by: 2}

# Four casinos in each area, and four of each colour.
track:
  - area: dice
    fields:
      - start
      - {casino: Dodge, colour: red}
      - joker
      - {casino: Abilene, colour: yellow}
      - challenge
      - {casino: Wichita, colour: blue}
      - hold_up
      - {casino: Laredo, colour: red}
      - cashbox
  - area: cards
    fields:
      - {casino: El Paso, colour: yellow}
      - joker
      - {casino: Santa Fe, colour: blue}
      - railway
      - {casino: Tucson, colour: red}
      - challenge
      - {casino: Yuma, colour: yellow}
      - sheriff
      - joker
  - area: roulette
    fields:
      - {casino: Denver, colour: blue}
      - challenge
      - {casino: Laramie, colour: red}
      - railway
      - {casino: Cody, colour: yellow}
      - challenge
      - {casino: Bodie, colour: blue}
      - cashbox
      - challenge
      - hold_up

# Cases as in casino_royal.yaml, on boards that are written in place.

- name: a remix for two with a stake limit
  board: {extends: classic, rules: {min_players: 2, maximum_stake: 300000}}
  players: [A, B]
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 1:1 odd 350000]
  refused: 3

- name: jokers for the bettor only
  board: {extends: classic, rules: {jokers_for: bettor}}
  setup: {players: {C: {casinos: [Reno], jokers: [dice]}}}
  moves: [roll, dice 1 2, bet 1:1 odd 50000, die 1]
  expect: {to_move: B, players: {A: {cash: 1550000}, C: {jokers: [dice]}}}

- name: a new line on the bet card
  board: {extends: classic, bets: {roulette: {"1:1": [red, black], "2:1": [1-12], "35:1": [any 1]}}}
  setup: {players: {A: {field: 30}, B: {cash: 2000000, casinos: [Monte Carlo]}}}
  moves: [roll, dice 1 2, bet 35:1 17 50000, wheel 17]
  expect: {players: {A: {cash: 3250000}, B: {cash: 250000}}}

- name: a field type of several effects
  board:
    extends: classic
    field_types:
      joker: {does: [{collect: {amount: 50000, from: each_player}}, miss_turn, {move: {by: 1}}]}
  setup: {players: {B: {casinos: [Bahamas], field: 35}, C: {casinos: [San Juan]}}}
  moves: [roll, dice 1 1, buy, roll, dice 1 1, roll, dice 2 3]
  expect: {to_move: B, players: {A: {cash: 1500000, field: 3, casinos: [Reno]}, B: {cash: 1450000}, C: {cash: 1450000}}}

- name: fields that send the token to each other do not loop
  board:
    extends: classic
    field_types:
      joker: {does: [{collect: {amount: 50000}}, {move: {by: 2}}]}
      challenge: {does: [{move: {by: -2}}]}
  setup: {}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {cash: 1550000, field: 2}}}

- name: when the pile comes round, jokers return in the order they went under
  board:
    extends: classic
    jokers: {dice: 1, cards: 0, roulette: 0, dice+cards: 0, dice+roulette: 0, cards+roulette: 0, dice+cards+roulette: 0, blank: 1}
  setup: {players: {A: {jokers: [dice]}, B: {jokers: [blank]}}}
  moves: [roll, dice 4 4, discard dice, roll, dice 4 4, discard blank, roll, dice 1 1, buy, draw blank]
  refused: 10

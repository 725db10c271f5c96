# Worked examples of Anker en Zon, in the form of casino_royal.yaml. A banks first unless `setup` says otherwise.

- name: one suit only returns the stake; one symbol wins it once
  board: anchor_and_sun
  moves: [stake hearts 100, stake sun 100, throw, faces hearts sun clubs]
  expect: {banker: B, to_move: C, players: {A: {cash: 900}, B: {cash: 1000}, C: {cash: 1100}}}

- name: two of a suit win once; a missed symbol costs double
  board: anchor_and_sun
  moves: [stake hearts 100, stake anchor 100, throw, faces hearts hearts clubs]
  expect: {players: {A: {cash: 1100}, B: {cash: 1100}, C: {cash: 800}}}

- name: three of a suit win twice; a missed suit costs the stake
  board: anchor_and_sun
  moves: [stake spades 100, stake clubs 50, throw, faces spades spades spades]
  expect: {players: {A: {cash: 850}, B: {cash: 1200}, C: {cash: 950}}}

- name: three of a symbol win three times, and each square is settled by itself
  board: anchor_and_sun
  moves: [stake sun 100 anchor 50, stake sun 10, throw, faces sun sun sun]
  expect: {players: {A: {cash: 770}, B: {cash: 1200}, C: {cash: 1030}}}

- name: a stake on a symbol must be covered twice
  board: anchor_and_sun
  moves: [stake sun 510]
  refused: 1

- name: a short banker collects first, pays clockwise, and is out
  board: anchor_and_sun
  players: [A, B, C, D]
  setup: {players: {A: {cash: 100}}}
  moves: [stake sun 60, stake sun 100, stake clubs 50, throw, faces sun sun hearts]
  expect: {banker: B, players: {A: {cash: 0}, B: {cash: 1120}, C: {cash: 1030}, D: {cash: 950}}}

- name: the bank skips a player who is out
  board: anchor_and_sun
  moves: [stake clubs 1000, stake hearts 10, throw, faces hearts sun sun]
  expect: {banker: C, to_move: A, players: {A: {cash: 2000}, B: {cash: 0}}}

- name: the last one left wins
  board: anchor_and_sun
  players: [A, B]
  moves: [stake anchor 500, throw, faces hearts sun sun]
  expect: {to_move: null, winners: [A], players: {A: {cash: 2000}}}

- name: stopping returns open stakes, and a tie is shared
  board: anchor_and_sun
  setup: {players: {A: {cash: 500}}}
  moves: [stake clubs 300, stop]
  expect: {to_move: null, winners: [B, C], players: {B: {cash: 1000}}}

- name: a square is named at most once
  board: anchor_and_sun
  moves: [stake sun 10 sun 10]
  refused: 1

- name: a named square needs a chip
  board: anchor_and_sun
  moves: [stake sun 10 hearts 0]
  refused: 1

- name: nobody may sit a round out
  board: anchor_and_sun
  moves: [stake]
  refused: 1

- name: a player below the minimum stakes all they have, and no less
  board: {extends: anchor_and_sun, rules: {minimum_stake: 50}}
  setup: {players: {B: {cash: 30}, C: {cash: 30}}}
  moves: [stake hearts 30, stake hearts 20]
  refused: 2

- name: the banker may stop instead of throwing, but not once the dice are cast
  board: anchor_and_sun
  moves: [stake sun 10, stake sun 10, throw, stop]
  refused: 4

- name: the money is counted when everybody still in has banked as often as agreed
  board: {extends: anchor_and_sun, rules: {circuits: 1}}
  setup: {banker: B, players: {C: {cash: 10}}}
  moves: [stake clubs 10, stake clubs 10, throw, faces sun sun sun, stake sun 10, throw, faces sun hearts hearts]
  expect: {to_move: null, banker: null, winners: [B], players: {A: {cash: 980}, B: {cash: 1030}}}

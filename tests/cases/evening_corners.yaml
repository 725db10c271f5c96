# The corners of rules 36 to 44.

- name: a deal passes a late seat over, and may overflow the cashbox
  board: {extends: classic, rules: {dealt: 2, cashbox_limit: 500000}}
  players: [{name: L, late: true}, A, B, C]
  moves: [deal Reno, deal Macau, deal London, deal Cannes, deal Venice, deal Bahamas, die 1, die 1, die 2]
  expect: {to_move: C, cashbox: 500000, away: [L], players: {A: {casinos: [Reno, Cannes]}, L: {cash: 0}}}

- name: a setup has no deal, and its first turn goes to the first seat that is there
  board: {extends: classic, rules: {dealt: 2}}
  players: [{name: L, late: true}, A, B, C]
  setup: {}
  moves: []
  expect: {to_move: A, players: {A: {casinos: []}}}

- name: the runner's backward move stops where the lap began, and that field applies
  board: &back {extends: classic, rules: {lap_length: 15}, field_types: {joker: {does: [{move: {by: -9}}]}}}
  setup: {lap: A, players: {A: {field: 24, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1, buy]
  expect: {to_move: B, players: {A: {field: 21, casinos: [Reno, Sun City, Baden-Baden, Deauville]}}}

- name: a runner behind that field stays put
  board: *back
  setup: {lap: A, players: {A: {field: 12, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {field: 14}}}

- name: a round is over even if the first seat misses its turn
  board: {extends: classic, rules: {rounds: 1}, field_types: {challenge: {does: [miss_turn]}}}
  setup: {}
  moves: [roll, dice 2 2, roll, dice 2 2, roll, dice 2 2]
  expect: {to_move: null, winners: [A, B, C]}

- name: after the last round, the count waits for the turn to pass when the runner leaves
  board: &one {extends: classic, rules: {rounds: 1}}
  setup: &running {lap: C, players: {C: {field: 26, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 2 2, roll, dice 2 2, roll, dice 1 1, leave 3]
  expect: {to_move: A, lap: null}

- name: and comes when it has passed
  board: *one
  setup: *running
  moves: [roll, dice 2 2, roll, dice 2 2, roll, dice 1 1, leave 3, roll, dice 3 3]
  expect: {to_move: null, winners: [A, B]}

- name: a set may be announced as soon as the runner has left
  setup: {lap: B, players: {A: {casinos: [Bahamas, Macau, San Remo]}, B: {casinos: [Reno, Sun City, Deauville]}}}
  moves: [leave 2, announce, card 2H]
  expect: {lap: A, to_move: C}

- name: nobody who is away is paid or asked to bid
  board: {extends: classic, field_types: {joker: {does: [{pay: {amount: 100000, to: each_player}}]}}}
  players: [A, {name: L, late: true}, B, C]
  setup: {players: {A: {cash: 0, casinos: [Reno]}}}
  moves: [roll, dice 1 1, auction Reno, bid 200000, pass]
  expect: {to_move: B, players: {A: {cash: 0}, L: {cash: 0}, B: {cash: 1400000}, C: {cash: 1600000}}}

- name: a further throw is not between turns
  board: {extends: classic, field_types: {joker: {does: [roll_again]}}}
  setup: {}
  moves: [roll, dice 1 1, leave 2]
  refused: 3

- name: nobody joins during the opening throw
  players: [A, B, C, {name: D, late: true}]
  moves: [die 1, join 4]
  refused: 2

- name: only a seat that is away can join
  setup: {}
  moves: [join 2]
  refused: 1

- name: seats count from 1
  setup: {}
  moves: [leave 0]
  refused: 1

- name: a latecomer's first purse is not deducted, and the second is
  board: anchor_and_sun
  players: [A, B, {name: C, late: true}, {name: D, late: true}]
  setup: {players: {A: {cash: 500}, B: {cash: 500}}}
  moves: [join 3, join 4, leave 4, join 4, stop]
  expect: {winners: [C], players: {D: {cash: 1000}}}

- name: leaving never has the game counted
  board: &circuit {extends: anchor_and_sun, rules: {circuits: 1}}
  moves: [stake clubs 10, stake clubs 10, throw, faces clubs sun sun, stake clubs 10, stake clubs 10, throw, faces clubs sun sun,
          leave 3]
  expect: {banker: A, to_move: B, winners: []}

- name: a newcomer has banked as often as whoever has banked least
  board: *circuit
  players: [A, B, {name: C, late: true}]
  moves: [stake clubs 10, throw, faces clubs sun sun, join 3, stake clubs 10, stake clubs 10, throw, faces clubs sun sun]
  expect: {banker: C, winners: []}

- name: beginning afresh does not raise the minimum, which stops at the maximum
  board: {extends: anchor_and_sun, rules: {rising_stake: 100, maximum_stake: 50}}
  moves: [leave 3, stake clubs 10, throw, faces clubs sun sun, stake clubs 50]
  expect: {to_move: B}

- name: a fixed banker who is out passes the bank on
  board: {extends: anchor_and_sun, rules: {banker: fixed}}
  setup: {players: {A: {cash: 10}}}
  moves: [stake sun 10, stake sun 10, throw, faces sun clubs clubs, stake clubs 10, throw, faces clubs sun sun]
  expect: {banker: B, to_move: C}

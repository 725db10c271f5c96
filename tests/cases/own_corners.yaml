# The corners of rules 45 to 55.

- name: a casino's own price decides who is asked, and its effects follow all the same
  board:
    extends: classic
    track: &spas
      - area: dice
        fields: [start, challenge, {casino: Spa, colour: red, price: 300000, does: [{collect: {amount: 100000, per: casino}}, {collect: {amount: 50000}}]},
                 {casino: Ems, colour: red, price: 50000}, {casino: Pau, colour: red}, {casino: Aix, colour: blue}, joker, cashbox]
  setup: {players: {A: {cash: 250000}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {cash: 300000, casinos: []}}}

- name: a casino's effects count the casino just bought, and reach a visitor and its owner
  board: {extends: classic, track: *spas}
  setup: {}
  moves: [roll, dice 1 1, buy, roll, dice 1 1, "bet 1:1 even 50000", die 1, roll, dice 4 5, roll, dice 4 4]
  expect: {to_move: B, cashbox: 550000, players: {A: {cash: 1550000, field: 2}, B: {cash: 1500000}}}

- name: the bank pays its own price for a dear casino
  board: {extends: classic, track: *spas}
  setup: {players: {A: {cash: 0, casinos: [Spa]}, B: {cash: 0, casinos: [Ems]}, C: {cash: 0}}}
  moves: [roll, dice 1 2, auction Spa, sell Spa, "bet 1:1 even 50000", die 1]
  expect: {to_move: B, players: {A: {cash: 50000, casinos: []}}}

- name: a dealt casino costs its own price and does nothing
  board: {extends: classic, rules: {dealt: 1, max_players: 4}, track: *spas}
  moves: [deal Spa, deal Ems, deal Pau]
  expect: {to_move: chance, cashbox: 700000, players: {A: {cash: 1200000}, B: {cash: 1450000}, C: {cash: 1400000}}}

- name: two dice are refused where tokens move by one
  board: {extends: classic, rules: {dice: 1}}
  setup: {}
  moves: [roll, dice 2 2]
  refused: 2

- name: one die is never a double
  board: {extends: classic, rules: {dice: 1}, when: {doubles: [roll_again]}}
  setup: {}
  moves: [roll, die 4]
  expect: {to_move: B}

- name: going to the only field of one's kind is a whole round, which pays, and the field applies once
  board:
    extends: classic
    when: &salary {passing_start: [{collect: {amount: 200000}}]}
    field_types: {tax: {does: [{collect: {amount: 50000}}, {move: {to: tax}}]}}
    track: &one_tax [{area: dice, fields: [start, challenge, tax, {casino: Spa, colour: red}, {casino: Ems, colour: red}, {casino: Pau, colour: red}, joker, cashbox]}]
  setup: {}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {cash: 1750000, field: 2}}}

- name: a whole round backward pays nothing
  board: {extends: classic, when: *salary, field_types: {tax: {does: [{move: {back_to: tax}}]}}, track: *one_tax}
  setup: {}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {cash: 1500000, field: 2}}}

- name: a walk that passes Start twice pays once
  board: {extends: classic, when: *salary, track: *one_tax}
  setup: {players: {A: {field: 6}}}
  moves: [roll, dice 5 6]
  expect: {to_move: B, players: {A: {cash: 1700000, field: 1}}}

- name: reaching Start pays, and the free move from it does not
  board: {extends: classic, when: *salary}
  setup: {players: {A: {field: 34}}}
  moves: [roll, dice 1 1, go 4]
  expect: {to_move: B, players: {A: {cash: 1700000, field: 4}}}

- name: a free move to Start pays nothing
  board: {extends: classic, when: *salary, field_types: {joker: {does: [free_move]}}}
  setup: {}
  moves: [roll, dice 1 1, go 0, pass]
  expect: {to_move: B, players: {A: {cash: 1500000, field: 0}}}

- name: going back to Start pays nothing, and the next walk from it does not either
  board: {extends: classic, when: *salary, field_types: {joker: {does: [{move: {back_to: start}}]}, start: {does: [{move: {by: 4}}]}}}
  setup: {}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {cash: 1500000, field: 4}}}

- name: each walk over Start pays, though it ends on a field that has applied
  board: {extends: classic, when: *salary, field_types: {joker: {does: [{move: {by: -4}}]}, challenge: {does: [{move: {to: joker}}]}}}
  setup: {players: {A: {field: 35}}}
  moves: [roll, dice 1 2]
  expect: {to_move: B, players: {A: {cash: 1900000, field: 2}}}

- name: a toll at Start is raised before the field applies
  board: {extends: classic, when: {passing_start: [{pay: {amount: 100000, to: rival}}]}}
  setup: {players: {A: {cash: 0, field: 34, casinos: [Bahamas]}}}
  moves: [roll, dice 1 2, rival 3, auction Bahamas, bid 150000, pass, "bet 1:1 even 50000", die 1]
  expect: {to_move: B, players: {A: {cash: 0}, B: {cash: 1400000, casinos: [Bahamas]}, C: {cash: 1600000}}}

- name: the runner wins by going to a casino beyond Start, and gets no salary
  board: {extends: classic, when: *salary, field_types: {joker: {does: [{move: {to: Reno}}]}}}
  setup: &running {lap: A, players: {A: {field: 12, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1]
  expect: {to_move: null, winners: [A], players: {A: {cash: 1500000, field: 0}}}

- name: a winning double brings nothing more
  board: {extends: classic, when: {doubles: [{collect: {amount: 50000}}, roll_again]}}
  setup: {lap: A, players: {A: {field: 34, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1]
  expect: {to_move: null, winners: [A], players: {A: {cash: 1500000}}}

- name: the runner going back to a casino stops at Start, which applies
  board: {extends: classic, field_types: {joker: {does: [{move: {back_to: Cannes}}]}, start: {does: [{collect: {amount: 50000}}, free_move]}}}
  setup: *running
  moves: [roll, dice 1 1]
  expect: {to_move: B, lap: A, winners: [], players: {A: {cash: 1550000, field: 0}}}

- name: a runner who loses the set in the midst of a card walks on as anybody, and is paid
  board:
    extends: classic
    when: *salary
    decks: {luck: [{text: Home, does: [{pay: {amount: 100000}}, {move: {to: start}}]}]}
    field_types: &drawing {joker: {does: [{event: {deck: luck}}]}}
  setup: {lap: A, players: {A: {cash: 0, field: 12, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1, event 1, auction Reno, pass, pass, sell Reno, pass]
  expect: {to_move: B, lap: null, winners: [], players: {A: {cash: 200000, field: 0}}}

- name: a card goes on after its debt is cancelled
  board:
    extends: classic
    decks: {luck: [{text: Swings, does: [{pay: {amount: 200000, to: cashbox}}, {collect: {amount: 100000}}]}]}
    field_types: *drawing
  setup: {players: {A: {cash: 50000, jokers: [dice]}}}
  moves: [roll, dice 1 1, event 1]
  expect: {to_move: B, cashbox: 300000, players: {A: {cash: 100000, jokers: []}}}

- name: a deck of one card is filled again within a turn
  board: &onward {extends: classic, decks: {luck: [{text: Onward, does: [{move: {to: joker}}]}]}, field_types: *drawing}
  setup: {}
  moves: [roll, dice 1 1, event 1, event 1, event 1, event 1, event 1]
  expect: {to_move: B, players: {A: {field: 2}}}

- name: a card beyond the deck's list is refused
  board: *onward
  setup: {}
  moves: [roll, dice 1 1, event 2]
  refused: 3

- name: a deck is shared by the fields that draw from it, and another deck is apart
  board:
    extends: classic
    decks: {luck: &two [{text: One, does: []}, {text: Two, does: []}], fate: *two}
    field_types: {joker: {does: [{event: {deck: luck}}]}, challenge: {does: [{event: {deck: fate}}]}, cashbox: {does: [{event: {deck: luck}}]}}
  setup: {}
  moves: [roll, dice 1 1, event 1, roll, dice 2 2, event 1, roll, dice 3 3, event 1]
  refused: 9

- name: an option may draw a card, whose bet is in the area where the token stands
  board:
    extends: classic
    decks: {luck: [{text: Try it, does: [{cashbox_bet: {odds: "1:1"}}, gamble]}]}
    field_types: {joker: {does: [{choose: {options: [{text: Stay, does: []}, {text: Draw, does: [{event: {deck: luck}}]}]}}]}}
  setup: {players: {A: {field: 12}}}
  moves: [roll, dice 1 1, choose 2, event 1, "bet 1:1 red", card 2H, "bet 3:1 spades 100000", card AS]
  expect: {to_move: B, players: {A: {cash: 2050000}}}

- name: an option that costs too much is a debt
  board: &fine
    extends: classic
    field_types: {joker: {does: [{choose: {options: [{text: Pay, does: [{pay: {amount: 200000}}]}, {text: Wait, does: [miss_turn]}]}}]}}
  setup: {players: {A: {cash: 0, casinos: [Reno]}}}
  moves: [roll, dice 1 1, choose 1, auction Reno, bid 250000, pass]
  expect: {to_move: B, players: {A: {cash: 50000, casinos: []}}}

- name: a choice cannot be passed
  board: *fine
  setup: {}
  moves: [roll, dice 1 1, pass]
  refused: 3

- name: a rival is named even for nothing
  board: &rival {extends: classic, field_types: {joker: {does: [{pay: {amount: 50000, per: joker, to: rival}}]}}}
  setup: {}
  moves: [roll, dice 1 1, rival 2]
  expect: {to_move: B, players: {A: {cash: 1500000}, B: {cash: 1500000}}}

- name: nobody is their own rival
  board: *rival
  setup: {}
  moves: [roll, dice 1 1, rival 1]
  refused: 3

- name: a late seat cannot be named
  board: *rival
  players: &late [A, {name: L, late: true}, B, C]
  setup: {}
  moves: [roll, dice 1 1, rival 2]
  refused: 3

- name: the runner may be named to pay, and lose the lap by it
  board: {extends: classic, field_types: {joker: {does: [{collect: {amount: 100000, from: rival}}, swap]}}}
  setup: {lap: C, players: {C: {cash: 0, field: 30, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1, rival 3, auction Reno, pass, pass, sell Reno, rival 3]
  expect: {to_move: B, lap: null, players: {A: {cash: 1600000, field: 30}, C: {field: 2}}}

- name: the cashbox gives what there is, and a win of the empty box refills it
  board: {extends: classic, field_types: {joker: {does: [{collect: {amount: 200000, per: casino, from: cashbox}}, {cashbox_bet: {odds: "1:1"}}]}}}
  setup: {cashbox: 300000, players: {A: {casinos: [Reno, London]}}}
  moves: [roll, dice 1 1, "bet 1:1 even", die 2]
  expect: {to_move: B, cashbox: 250000, players: {A: {cash: 1800000}}}

- name: the runner is not asked to swap
  board: &swap {extends: classic, rules: {min_players: 2}, when: *salary, field_types: {joker: {does: [swap]}}}
  setup: *running
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {field: 14}}}

- name: no swap is asked when the others are the runner and a late seat
  board: *swap
  players: [A, {name: L, late: true}, B]
  setup: {lap: B, players: {B: {casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {field: 2}}}

- name: a swap onto Start pays nothing and gives no free move
  board: *swap
  setup: {players: {A: {field: 30}}}
  moves: [roll, dice 1 1, rival 2]
  expect: {to_move: B, players: {A: {cash: 1500000, field: 0}, B: {cash: 1500000, field: 32}}}

- name: a field reached by a swap has not applied
  board: {extends: classic, when: {doubles: [roll_again]}, field_types: {joker: {does: [swap]}, cashbox: {does: [{move: {by: -3}}]}}}
  setup: {players: {B: {field: 3}}}
  moves: [roll, dice 1 1, rival 2, roll, dice 1 2, buy]
  expect: {to_move: B, players: {A: {field: 3, casinos: [Reno]}}}

- name: a player without the minimum is not asked to gamble, and raises nothing
  board: &gamble {extends: classic, rules: {minimum_stake: 100000, maximum_stake: 200000, jokers_for: bettor}, field_types: {joker: {does: [gamble]}}}
  setup: {players: {A: {cash: 50000, casinos: [Reno]}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {cash: 50000, casinos: [Reno]}}}

- name: a gamble keeps to the maximum stake
  board: *gamble
  setup: {}
  moves: [roll, dice 1 1, "bet 1:1 even 250000"]
  refused: 3

- name: a gamble may be passed, or its loss accepted
  board: *gamble
  setup: {players: {B: {jokers: [dice]}}}
  moves: [roll, dice 1 1, pass, roll, dice 1 1, "bet 1:1 even 200000", die 1, accept]
  expect: {to_move: C, cashbox: 250000, players: {A: {cash: 1500000}, B: {cash: 1300000, jokers: [dice]}}}

- name: a short banker collects first and sells nothing, and a late seat does not stake
  board: &joined
    extends: classic
    rules: {minimum_stake: 100000, maximum_stake: 300000}
    field_types: {joker: {does: [anchor_round]}}
    squares: {clubs: &suit {net: [-1, 0, 1, 2]}, diamonds: *suit, hearts: *suit, spades: *suit, anchor: &symbol {net: [-2, 1, 2, 3]}, sun: *symbol}
  players: *late
  setup: {players: {A: {cash: 50000, casinos: [Reno], jokers: [dice]}, C: {jokers: [dice]}}}
  moves: [roll, dice 1 1, stake sun 200000, stake anchor 100000, throw, faces sun sun sun]
  expect: {to_move: B, players: {A: {cash: 0, casinos: [Reno], jokers: [dice]}, B: {cash: 2100000}, C: {cash: 1300000}}}

- name: a staker with less than the minimum stakes all, and plays on without money
  board: *joined
  setup: {players: {B: {cash: 50000}, C: {cash: 0}}}
  moves: [roll, dice 1 1, stake hearts 50000, throw, faces sun sun sun, roll, dice 2 2]
  expect: {to_move: C, players: {A: {cash: 1550000}, B: {cash: 0, field: 4}}}

- name: a staker must cover the worst loss
  board: *joined
  setup: {players: {B: {cash: 150000}}}
  moves: [roll, dice 1 1, stake sun 100000]
  refused: 3

- name: the maximum limits the sum of a player's stakes
  board: *joined
  setup: {}
  moves: [roll, dice 1 1, stake sun 200000 hearts 150000]
  refused: 3

- name: nothing happens if nobody can stake
  board: *joined
  setup: {players: {B: {cash: 0}, C: {cash: 0}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B, players: {A: {cash: 1500000}}}

- name: nobody leaves during that round
  board: *joined
  setup: {}
  moves: [roll, dice 1 1, leave 3]
  refused: 3

- name: its banker cannot stop either
  board: *joined
  setup: {players: {C: {cash: 0}}}
  moves: [roll, dice 1 1, stake sun 100000, stop]
  refused: 4

- name: a double pays after the field's further throw
  board: &again {extends: classic, when: {doubles: [{collect: {amount: 100000}}]}, field_types: {joker: {does: [roll_again]}, challenge: {does: [roll_again]}, cashbox: {does: [miss_turn]}}}
  setup: {players: {A: {cash: 0}}}
  moves: [roll, dice 1 1, roll, dice 1 2]
  expect: {to_move: B, players: {A: {cash: 100000, field: 5, casinos: []}}}

- name: nested doubles count three times at most
  board: *again
  setup: {}
  moves: [roll, dice 1 1, roll, dice 1 1, roll, dice 3 3, roll, dice 2 2, roll, dice 3 3]
  expect: {to_move: B, players: {A: {cash: 1800000, field: 20}}}

- name: a turn to miss from the further throw cancels the first double
  board: *again
  setup: {}
  moves: [roll, dice 1 1, roll, dice 1 3]
  expect: {to_move: B, players: {A: {cash: 1500000, field: 6}}}

- name: a list for doubles that begins with a missed turn is done to its end, once
  board: {extends: classic, when: {doubles: [miss_turn, {collect: {amount: 50000}}, roll_again]}}
  setup: {}
  moves: [roll, dice 2 2, roll, dice 3 3, roll, dice 1 3, roll, dice 1 3]
  expect: {to_move: B, players: {A: {cash: 1550000, field: 10}}}

- name: a turn missed for passing Start cancels a double, but not the field's further throw
  board: {extends: classic, when: {passing_start: [miss_turn], doubles: [roll_again]}, field_types: {joker: {does: [roll_again]}}}
  setup: {players: {A: {field: 34}}}
  moves: [roll, dice 2 2, roll, dice 1 1]
  expect: {to_move: B, players: {A: {field: 4}}}

- name: the count of doubles begins afresh with each turn
  board: &doubles {extends: classic, when: {doubles: [roll_again]}}
  setup: {}
  moves: [roll, dice 2 2, roll, dice 3 3, roll, dice 3 3, roll, dice 3 3, roll, dice 2 2]
  expect: {to_move: B, players: {B: {field: 4}}}

- name: the throw after a double cannot be an announcement
  board: *doubles
  setup: {players: {A: {casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 2 2, announce]
  refused: 3

- name: a field's further throw and a double's are two throws
  board: {extends: classic, when: {doubles: [roll_again]}, field_types: {joker: {does: [roll_again]}}}
  setup: {}
  moves: [roll, dice 1 1, roll, dice 2 6, roll, dice 2 4]
  expect: {to_move: B, players: {A: {field: 16}}}

format: 1
name: {en: The Grand Tour, de: Die Grand Tour, nl: De Grand Tour}
stops:
  - city: Macau
    colour: "#c8372d"
    at: {across: 91, down: 39}
    rivals: {lotte: casual}
    twist: {en: "You hold two red casinos. One more makes a set.", de: "Du hast zwei rote Casinos. Eines fehlt zum Satz.", nl: "Je hebt twee rode casino’s. Nog één en je hebt een set."}
    before: The stars promised me a stranger from the sea.
    won: The stars did say so.
    lost: I had my clover with me.
    board: lunch_break
    setup: {players: {you: {casinos: [Deli, Pizzeria]}}}
    goals: [win, {win_challenges: {count: 2}}, {win: {within: 10}}]
  - city: Sun City
    colour: "#e9b92f"
    at: {across: 60, down: 83}
    rivals: {ben: casual, eva: casual}
    twist: A night of Anker en Zon.
    before: Drop anchor, and mind the sun.
    won: A fine voyage.
    lost: Rough seas today.
    board: {extends: anchor_and_sun, rules: {circuits: 3}}
    goals: [win, {end_with_cash: {amount: 1300}}, {win_at_once: {amount: 200}}]
  - city: San Juan
    colour: "#2f9e62"
    at: {across: 29, down: 51}
    rivals: {daan: casual, cleo: casual}
    twist: The casinos are counted after ten rounds.
    before: I fancy the whole island.
    won: I dropped my monocle.
    lost: Just as I had budgeted.
    board: {extends: classic, rules: {rounds: 10, dealt: 2}}
    goals: [win, {own: {casino: San Juan}}, {own_casinos: {count: 6}}]

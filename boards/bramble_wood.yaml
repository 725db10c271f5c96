# Bramble Wood: a present for a rabbit and a badger, fifty years married. Type your own family over
# theirs, and put the name of a photo after each `picture:`.
# Any text can be one text, as in `from: Anna and Tom`, or one for each language.

format: 1
extends: classic            # whatever this file does not say is as on the classic board
name: {en: Bramble Wood, de: Brombeerwald, nl: Het Bramenbos}
about:
  en: A present for a golden wedding in the woods, with rent, a quiz and a very slow race.
  de: Ein Geschenk zur goldenen Hochzeit im Wald, mit Miete, Quiz und einem sehr langsamen Rennen.
  nl: Een cadeau voor een gouden bruiloft in het bos, met huur, een quiz en een heel trage race.
currency: €

# The tag on the poster. A short first line is its greeting.
dedication:
  en: "For Hazel and Bruno\nFifty years down the same woodland paths.\nShall we go round once more?"
  de: "Für Hazel und Bruno\nFünfzig Jahre auf denselben Waldwegen.\nDrehen wir noch eine Runde?"
  nl: "Voor Hazel en Bruno\nVijftig jaar over dezelfde bospaadjes.\nDoen we nog een rondje?"
from: {en: "Fern, Otto, Pip and Barney", de: "Fern, Otto, Pip und Barney", nl: "Fern, Otto, Pip en Barney"}

# The set-up offers them first. On the poster, the first two stand in the middle.
people:
  - {name: Hazel, picture: bramble_wood/hazel.webp, costume: queen}
  - {name: Bruno, picture: bramble_wood/bruno.webp, costume: king}
  - {name: Fern, picture: bramble_wood/fern.webp, costume: dancer}
  - {name: Otto, picture: bramble_wood/otto.webp, costume: captain}
  - {name: Pip, picture: bramble_wood/pip.webp, costume: jester}
  - {name: Barney, picture: bramble_wood/barney.webp, costume: chef}

look:
  cover: bramble_wood
  backdrop: town
  money: "{amount} €"
  words: places             # nobody calls the burrow a casino

rules:
  min_players: 2
  starting_cash: 1500
  chip: 50
  casino_price: 150         # for a place without a price of its own
  rent: 100                 # visitors pay this for each place of that colour that the owner has
  minimum_stake: 50
  cashbox_start: 250
  cashbox_limit: 1000
  minimum_bid: 150
  bank_price: 100
  allowance: 200            # whoever has no place is never left without money,
  cash_challenge: 200       # and may challenge for cash
  rounds: 20                # if nobody has won by then, the game is counted

when:
  passing_start: [{collect: {amount: 100}}]   # the salary

# A secret choice shuffles its answers and hides what they do. The places' stories give them away.
decks:
  quiz:
    - text:
        en: Where did Hazel and Bruno first meet?
        de: Wo sind sich Hazel und Bruno zuerst begegnet?
        nl: Waar zagen Hazel en Bruno elkaar voor het eerst?
      picture: bramble_wood
      does:
        - choose:
            secret: true
            options:
              - text: {en: At the inn, de: Im Gasthaus, nl: In de herberg}
                reply:
                  en: That was the second date.
                  de: Das war das zweite Treffen.
                  nl: Dat was het tweede afspraakje.
                does: []
              - text: {en: At the pond, de: Am Teich, nl: Bij de vijver}
                reply:
                  en: He fell in. She laughed first.
                  de: Er fiel hinein. Sie lachte erst einmal.
                  nl: Hij viel erin. Zij lachte eerst.
                does: [{collect: {amount: 200}}]
              - text: {en: At school, de: In der Schule, nl: Op school}
                reply:
                  en: Bruno slept through school.
                  de: Die Schule hat Bruno verschlafen.
                  nl: Bruno sliep op school.
                does: []
    - text:
        en: What did Bruno propose with?
        de: Womit machte Bruno seinen Antrag?
        nl: Waarmee deed Bruno zijn aanzoek?
      picture: badger
      does:
        - choose:
            secret: true
            options:
              - text: {en: A carrot, de: Mit einer Möhre, nl: Met een wortel}
                reply:
                  en: She said yes with her mouth full.
                  de: Sie sagte mit vollem Mund Ja.
                  nl: Ze zei ja met volle mond.
                does: [{collect: {amount: 200}}]
              - text: {en: A ring, de: Mit einem Ring, nl: Met een ring}
                reply:
                  en: The magpie still has it.
                  de: Den hat noch die Elster.
                  nl: Die heeft de ekster nog.
                does: []
              - text: {en: A song, de: Mit einem Lied, nl: Met een lied}
                reply: {en: Luckily not., de: Zum Glück nicht., nl: Gelukkig niet.}
                does: []
    - text:
        en: Who ate the wedding cake?
        de: Wer hat die Hochzeitstorte gegessen?
        nl: Wie at de bruidstaart op?
      picture: beehive
      does:
        - choose:
            secret: true
            options:
              - text: {en: Pip, de: Pip, nl: Pip}
                reply:
                  en: Pip only found the crumbs.
                  de: Pip fand nur noch Krümel.
                  nl: Pip vond alleen kruimels.
                does: []
              - text: {en: The guests, de: Die Gäste, nl: De gasten}
                reply:
                  en: They would have liked to.
                  de: Das hätten sie gern.
                  nl: Dat hadden ze graag gewild.
                does: []
              - text: {en: Barney, de: Barney, nl: Barney}
                reply:
                  en: All three tiers. It was honey.
                  de: Alle drei Etagen. Es war Honig drin.
                  nl: Alle drie de lagen. Er zat honing in.
                does: [{collect: {amount: 200}}]
    - text: {en: "What does Otto teach?", de: "Was unterrichtet Otto?", nl: "Welk vak geeft Otto?"}
      picture: owl
      does:
        - choose:
            secret: true
            options:
              - text: {en: Swimming, de: Schwimmen, nl: Zwemmen}
                reply:
                  en: He only wears the cap.
                  de: Er trägt nur die Mütze.
                  nl: Hij draagt alleen de pet.
                does: []
              - text: {en: Singing, de: Singen, nl: Zingen}
                reply: {en: He knows one note., de: Er kann nur einen Ton., nl: Hij kent maar één noot.}
                does: []
              - text: {en: The stars, de: Sternkunde, nl: Sterrenkunde}
                reply:
                  en: Lessons begin at midnight.
                  de: Die erste Stunde ist um Mitternacht.
                  nl: De les begint om middernacht.
                does: [{collect: {amount: 200}}]
    - text: {en: "Where are Hazel’s glasses?", de: "Wo ist Hazels Brille?", nl: "Waar is Hazels bril?"}
      picture: burrow
      does:
        - choose:
            secret: true
            options:
              - text: {en: In bed, de: Im Bett, nl: In bed}
                reply:
                  en: We have looked there.
                  de: Da haben wir schon gesucht.
                  nl: Daar hebben we al gekeken.
                does: []
              - text: {en: On her nose, de: Auf ihrer Nase, nl: Op haar neus}
                reply: {en: As always., de: Wie immer., nl: Zoals altijd.}
                does: [{collect: {amount: 200}}]
              - text: {en: In the jam, de: In der Marmelade, nl: In de jam}
                reply:
                  en: That happened only once.
                  de: Das war nur einmal.
                  nl: Dat is maar één keer gebeurd.
                does: []
    - text:
        en: What is Fern’s racing snail called?
        de: Wie heißt Ferns Rennschnecke?
        nl: Hoe heet Ferns renslak?
      picture: snail_race
      does:
        - choose:
            secret: true
            options:
              - text: {en: Lightning, de: Blitz, nl: Bliksem}
                reply:
                  en: Due at the finish on Friday.
                  de: Freitag wird sie im Ziel erwartet.
                  nl: Vrijdag verwacht bij de finish.
                does: [{collect: {amount: 200}}]
              - text: {en: Rocket, de: Rakete, nl: Raket}
                reply: {en: Rocket has retired., de: Rakete ist in Rente., nl: Raket is met pensioen.}
                does: []
              - text: {en: Gerald, de: Gerhard, nl: Gerard}
                reply:
                  en: Gerald is the referee.
                  de: Gerhard ist der Schiedsrichter.
                  nl: Gerard is de scheidsrechter.
                does: []

field_types:
  start:
    label: {en: Party, de: Fest, nl: Feest}
    icon: gift
    does: [free_move]
  quiz:
    label: Quiz
    icon: question
    does: [{event: {deck: quiz}}]
  jail:                     # it does nothing: the farmer sends you here
    label: {en: Hutch, de: Stall, nl: Hok}
    icon: key
    text:
      en: The straw is fresh, at least.
      de: Immerhin ist das Stroh frisch.
      nl: Het stro is tenminste vers.
  farmer:
    label: {en: Farmer, de: Bauer, nl: Boer}
    icon: warning
    text:
      en: The farmer has counted his carrots. Run!
      de: Der Bauer hat seine Möhren gezählt. Lauf!
      nl: De boer heeft zijn wortels geteld. Rennen!
    does:
      - throw_die:
          outcomes:
            - pips: 1-2
              text: {en: Caught!, de: Erwischt!, nl: Gesnapt!}
              does: [miss_turn, {jump: {to: jail}}]
            - pips: 3-5
              text: {en: Through the hedge, de: Ab durch die Hecke, nl: Door de heg}
              does: [{move: {by: 1}}]
            - pips: 6
              text: {en: "Away, with the carrots", de: "Entwischt, samt Möhren", nl: "Ontsnapt, met wortels"}
              does: [{collect: {amount: 200}}]
  magpie:
    label: {en: Magpie, de: Elster, nl: Ekster}
    icon: coins
    text:
      en: She robs the rich, and drops things on the poor.
      de: Sie bestiehlt die Reichen und lässt bei den Armen etwas fallen.
      nl: Ze besteelt de rijken en laat bij de armen iets vallen.
    does:
      - if:
          has: {cash: 1000}
          then: [{pay: {percent: 20, to: cashbox}}]
          else: [{collect: {amount: 100}}]
  molehill:
    label: {en: Molehill, de: Maulwurf, nl: Molshoop}
    icon: signpost
    text:
      en: Down you go, and up you come in the middle of the party.
      de: Du plumpst hinein und kommst mitten auf dem Fest wieder heraus.
      nl: Je zakt erin en komt midden op het feest weer boven.
    does: [{collect: {amount: 100}}, {jump: {to: start}}]
  # The classic board's amounts are too large here, so these three are said again.
  joker:
    label: Joker
    does: [{buy_joker: {price: 100}}]
  tax:
    label: {en: Repairs, de: Reparatur, nl: Reparatie}
    does: [{pay: {amount: 50, per: casino, to: cashbox}}]
  grand_slam:
    label: {en: Tombola, de: Tombola, nl: Tombola}
    does:
      - ladder:
          offer: 100
          rungs:
            - {game: dice, odds: "1:1", prize: 250}
            - {game: cards, odds: "1:1", prize: 500}

# Three places of one colour, or of one area, are a set.
track:
  - area: dice
    label: {en: The glade, de: Die Lichtung, nl: De open plek}
    fields:
      - start
      - casino: {en: Old Oak, de: Alte Eiche, nl: Oude eik}
        colour: green
        picture: old_oak
        text:
          en: The heart in the bark has grown with them.
          de: Das Herz in der Rinde ist mitgewachsen.
          nl: Het hart in de bast is meegegroeid.
      - quiz
      - casino: {en: Burrow, de: Bau, nl: Het hol}
        colour: red
        picture: burrow
        text:
          en: Eleven rooms, and Hazel looks for her glasses in all of them.
          de: Elf Zimmer, und in jedem sucht Hazel ihre Brille.
          nl: Elf kamers, en in elke zoekt Hazel haar bril.
      - challenge
      - casino: {en: Beehive, de: Bienenkorb, nl: Bijenkorf}
        colour: yellow
        picture: beehive
        text:
          en: Barney has been banned since the wedding cake.
          de: Seit der Hochzeitstorte hat Barney Hausverbot.
          nl: Sinds de bruidstaart mag Barney er niet meer in.
      - joker
      - casino: {en: Duck Pond, de: Ententeich, nl: Vijver}
        colour: blue
        picture: duck_pond
        text:
          en: One splash, fifty years ago, began it all.
          de: Mit einem Platsch fing vor fünfzig Jahren alles an.
          nl: Met één plons begon het, vijftig jaar geleden.
      - jail
  - area: cards
    label: {en: The meadow, de: Die Wiese, nl: De wei}
    fields:
      - quiz
      - casino: {en: School, de: Schule, nl: School}
        colour: green
        picture: tree_school
        text:
          en: Otto’s pupils look up, and yawn all day.
          de: Ottos Schüler schauen zu den Sternen und gähnen den ganzen Tag.
          nl: Otto’s leerlingen kijken naar de sterren en gapen de hele dag.
      - magpie
      - casino: {en: Carrots, de: Möhrenbeet, nl: Moestuin}
        colour: yellow
        picture: carrot_patch
        text:
          en: Bruno dug up his proposal here.
          de: Hier hat Bruno seinen Antrag ausgegraben.
          nl: Hier groef Bruno zijn aanzoek op.
      - challenge
      - casino: {en: Toadstool, de: Fliegenpilz, nl: Paddenstoel}
        colour: red
        picture: toadstool_inn
        text:
          en: The best inn in the wood. Do not nibble the roof.
          de: Das beste Gasthaus im Wald. Bitte nicht am Dach knabbern.
          nl: De beste herberg van het bos. Niet aan het dak knabbelen.
      - farmer
      - casino: {en: Dam, de: Biberdamm, nl: Beverdam}
        colour: blue
        picture: beaver_dam
        text:
          en: Nearly finished, for thirty years now.
          de: Seit dreißig Jahren fast fertig.
          nl: Al dertig jaar bijna af.
      - cashbox
      - molehill
  - area: roulette
    label: {en: The deep wood, de: Der tiefe Wald, nl: Het diepe bos}
    fields:
      - quiz
      - casino: {en: Brambles, de: Brombeeren, nl: Bramen}
        colour: green
        price: 200
        picture: bramble_hedge
        text:
          en: One for the basket, two for Pip.
          de: Eine ins Körbchen, zwei für Pip.
          nl: Eén voor het mandje, twee voor Pip.
      - challenge
      - casino: {en: Campfire, de: Lagerfeuer, nl: Kampvuur}
        colour: red
        price: 200
        picture: campfire
        text:
          en: Bruno tells the story again. The pond gets deeper.
          de: Bruno erzählt es wieder. Der Teich wird immer tiefer.
          nl: Bruno vertelt het weer. De vijver wordt steeds dieper.
      - grand_slam
      - casino: {en: Waterfall, de: Wasserfall, nl: Waterval}
        colour: blue
        price: 200
        picture: waterfall
        text:
          en: The honeymoon. Neither heard a word.
          de: Die Flitterwochen. Keiner verstand ein Wort.
          nl: De huwelijksreis. Ze verstonden er geen woord.
      - quiz
      - casino: {en: Snail Race, de: Rennbahn, nl: Slakkenrace}
        colour: yellow
        price: 200
        picture: snail_race
        text:
          en: Place your bets! Fern’s Lightning leads by a feeler.
          de: Die Wetten, bitte! Ferns Blitz führt um einen Fühler.
          nl: Inzetten maar! Ferns Bliksem ligt een voelspriet voor.
        rent: none          # here visitors still bet
      - challenge

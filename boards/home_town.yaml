# Home town: Tulpendam is on no map, so make it yours. Type your own places over these, tell your
# own stories, and put the name of a photo after `picture:`.
# Any text can be one text, as in `text: Where we met`, or one for each language.

format: 1
extends: classic            # whatever this file does not say is as on the classic board
name: {en: Home town, de: Heimatstadt, nl: Onze stad}
about:
  en: Tulpendam is on no map. Buy its sights, draw the town news, and mind your bicycle light.
  de: Tulpendam steht auf keiner Karte. Kauf seine schönsten Orte, lies das Stadtblatt und denk ans Fahrradlicht.
  nl: Tulpendam staat op geen kaart. Koop de mooiste plekken, lees het stadsnieuws en denk aan je fietslicht.
currency: €

look:
  cover: home_town          # a built-in name, or a picture beside this file: crest.png
  backdrop: town            # behind the stage; likewise
  money: "{amount} €"       # 50 €, not € 50

# Smaller money: every amount that the classic board names has to be said again, here and in the
# space types joker, tax and grand_slam.
rules:
  min_players: 2
  starting_cash: 1500
  chip: 50
  casino_price: 150         # for a place without a price of its own
  minimum_stake: 50
  cashbox_start: 250
  cashbox_limit: 1000
  minimum_bid: 150
  bank_price: 100
  rounds: 30                # if nobody has won by then, the game is counted

when:
  passing_start: [{collect: {amount: 100}}]   # the salary
  doubles: [roll_again]

# A drawn card stays out until the deck is empty. A card can do anything but draw another.
decks:
  news:
    - text:
        en: It is your birthday. Everybody chips in!
        de: Du hast Geburtstag. Alle legen zusammen!
        nl: Je bent jarig. Iedereen legt wat bij!
      picture: high_street
      does: [{collect: {amount: 50, from: each_player}}]
    - text:
        en: Your pumpkin wins first prize. It was the only one.
        de: Dein Kürbis gewinnt den ersten Preis. Er war der einzige.
        nl: Je pompoen wint de eerste prijs. Het was de enige.
      picture: market
      does: [{collect: {amount: 200}}]
    - text:
        en: For once, the wind is behind you.
        de: Ausnahmsweise hast du Rückenwind.
        nl: Voor één keer heb je wind mee.
      picture: windmill
      copies: 2             # this card is in the deck twice
      does: [{move: {by: 3}}]
    - text:
        en: A swan takes your sandwich, and then your wallet.
        de: Ein Schwan nimmt dir das Butterbrot ab, und dann die Geldbörse.
        nl: Een zwaan pakt je boterham, en daarna je portemonnee.
      picture: park
      does: [{pay: {amount: 100, to: cashbox}}]
    - text:
        en: The bridge is open for one very small, very slow boat.
        de: Die Brücke ist oben, für ein sehr kleines, sehr langsames Boot.
        nl: De brug staat open voor één heel klein, heel traag bootje.
      picture: bridge
      does: [miss_turn]
    - text:
        en: Grandma is on the noon train. Run!
        de: Oma kommt mit dem Mittagszug. Lauf!
        nl: Oma komt met de trein van twaalf uur. Rennen!
      picture: station
      does: [{move: {to: Station}}]   # a place goes by its English name
    - text:
        en: A neighbour has had your ladder since May. Send the bill.
        de: Nebenan steht seit Mai deine Leiter. Schick die Rechnung.
        nl: De buren hebben je ladder al sinds mei. Stuur de rekening.
      picture: high_street
      does: [{collect: {amount: 150, from: rival}}]   # you say who
    - text:
        en: What a shot! What a window!
        de: Was für ein Schuss! Was für ein Fenster!
        nl: Wat een schot! Wat een ruit!
      picture: stadium
      does: [{pay: {amount: 100, to: rival}}]
    - text:
        en: The mayor has lost her chain, and you have found it.
        de: Die Bürgermeisterin hat ihre Kette verloren, und du hast sie gefunden.
        nl: De burgemeester is haar ketting kwijt, en jij hebt hem gevonden.
      picture: town_hall
      does: [{collect: {amount: 250, from: cashbox}}]   # or `amount: all`
    - text:
        en: You rang the church bells at midnight. The constable would like a word.
        de: Du hast um Mitternacht die Glocken geläutet. Der Wachtmeister bittet zum Gespräch.
        nl: Je hebt om middernacht de klokken geluid. De wijkagent wil je even spreken.
      picture: church
      does: [miss_turn, {move: {back_to: jail}}]
    - text:
        en: A bottle washes ashore, with a map inside.
        de: Eine Flasche wird angespült, mit einer Karte darin.
        nl: Er spoelt een fles aan, met een kaart erin.
      picture: lighthouse
      does:
        - choose:
            options:
              - text: {en: Sell it to the museum, de: Ans Museum verkaufen, nl: Aan het museum verkopen}
                does: [{collect: {amount: 200}}]
              - text: {en: Follow the map, de: Der Karte folgen, nl: De kaart volgen}
                does: [free_move]

field_types:
  start:
    label: {en: Home, de: Zuhause, nl: Thuis}
    icon: house
    does: [free_move]
  news:
    label: {en: News, de: Stadtblatt, nl: Nieuws}
    does: [{event: {deck: news}}]
  jail:                     # it does nothing: the police space and a card send you here
    label: {en: Jail, de: Arrest, nl: Cel}
    icon: key
    text: {en: The constable puts the kettle on., de: Der Wachtmeister setzt Tee auf., nl: De wijkagent zet thee.}
  police:
    label: {en: Police, de: Polizei, nl: Politie}
    icon: warning
    picture: town_hall
    text:                   # shown to whoever lands here
      en: You cycled without a light.
      de: Du bist ohne Licht geradelt.
      nl: Je fietste zonder licht.
    does:
      - choose:             # two to four options
          options:
            - text: {en: Pay the fine, de: Strafe zahlen, nl: De boete betalen}
              does: [{pay: {amount: 150, per: casino, to: cashbox}}]   # the rich pay more
            - text: {en: Go to jail, de: In den Arrest, nl: De cel in}
              does: [miss_turn, {move: {back_to: jail}}]
  bicycle:
    label: {en: Bike rack, de: Fahrrad, nl: Fietsenrek}
    icon: bicycle
    text:
      en: All bicycles look alike. Whose is this one?
      de: Alle Räder sehen gleich aus. Wem gehört dieses?
      nl: Alle fietsen lijken op elkaar. Van wie is deze?
    does: [swap]
  pub:
    label: {en: Pub, de: Kneipe, nl: Kroeg}
    text:
      en: The landlady takes any bet.
      de: Die Wirtin nimmt jede Wette an.
      nl: De waardin neemt elke weddenschap aan.
    does: [gamble]
  joker:
    label: Joker
    does: [{buy_joker: {price: 100}}]
  tax:
    label: {en: Rates, de: Steuer, nl: Belasting}
    does: [{pay: {amount: 50, per: casino, to: cashbox}}]
  grand_slam:
    label: Quiz
    does:
      - ladder:
          offer: 100
          rungs:
            - {game: dice, odds: "1:1", prize: 250}
            - {game: cards, odds: "1:1", prize: 500}

# A place needs only a name and a colour. Three of one colour, or of one area, are a set.
track:
  - area: dice
    fields:
      - start
      - casino: {en: Market, de: Markt, nl: Markt}
        colour: red
        price: 100
        picture: market
        text:
          en: The cheese is older than the stall.
          de: Der Käse ist älter als der Stand.
          nl: De kaas is ouder dan de kraam.
      - news
      - casino: Park
        colour: yellow
        price: 100
        picture: park
        text:
          en: The band knows one tune, and the swan hates it.
          de: Die Kapelle kann ein Lied, und der Schwan hasst es.
          nl: De fanfare kent één liedje, en de zwaan haat het.
      - challenge
      - casino: {en: Windmill, de: Mühle, nl: Molen}
        colour: green
        picture: windmill
        text:
          en: Finish the miller’s pancake, and he pays you.
          de: Wer den Pfannkuchen des Müllers schafft, bekommt etwas dazu.
          nl: Wie de pannenkoek van de molenaar op krijgt, krijgt geld toe.
        does: [{collect: {amount: 50}}]   # for whoever lands here, after buying or betting
      - joker
      - casino: {en: Bridge, de: Brücke, nl: Brug}
        colour: blue
        picture: bridge
        text:
          en: Half the town had its first kiss here, waiting.
          de: Die halbe Stadt hat sich hier beim Warten zum ersten Mal geküsst.
          nl: De halve stad kreeg hier de eerste kus, tijdens het wachten.
      - jail
  - area: cards
    fields:
      - grand_slam
      - casino: {en: Church, de: Kirche, nl: Kerk}
        colour: red
        picture: church
        text:
          en: The clock has been five minutes slow since 1887.
          de: Die Uhr geht seit 1887 fünf Minuten nach.
          nl: De klok loopt sinds 1887 vijf minuten achter.
      - news
      - casino: {en: High Street, de: Altstadt, nl: Hoofdstraat}
        colour: yellow
        price: 200
        picture: high_street
        text:
          en: Nine houses, and not one stands straight.
          de: Neun Häuser, und keines steht gerade.
          nl: Negen huizen, en niet één staat recht.
      - challenge
      - casino: {en: Town Hall, de: Rathaus, nl: Stadhuis}
        colour: green
        price: 200
        picture: town_hall
        text:
          en: Open on Tuesdays, weather permitting.
          de: Dienstags geöffnet, wenn das Wetter es erlaubt.
          nl: Open op dinsdag, als het weer het toelaat.
      - police
      - casino: {en: Station, de: Bahnhof, nl: Station}
        colour: blue
        price: 200
        picture: station
        text:
          en: Two trains a day, and everybody waves at both.
          de: Zwei Züge am Tag, und alle winken beiden.
          nl: Twee treinen per dag, en iedereen zwaait naar allebei.
      - cashbox
      - bicycle
  - area: roulette
    fields:
      - pub
      - casino: {en: Stadium, de: Stadion, nl: Stadion}
        colour: red
        price: 200
        picture: stadium
        text:
          en: Unbeaten at home, since no visitor has found it.
          de: Daheim ungeschlagen, denn kein Gast hat je hergefunden.
          nl: Thuis ongeslagen, want geen tegenstander kan het vinden.
      - news
      - casino: {en: Harbour, de: Hafen, nl: Haven}
        colour: yellow
        price: 250
        picture: harbour
        text:
          en: The fish that got away grows every year.
          de: Der Fisch, der entwischt ist, wird jedes Jahr größer.
          nl: De vis die ontsnapte wordt elk jaar groter.
      - challenge
      - casino: {en: Lighthouse, de: Leuchtturm, nl: Vuurtoren}
        colour: green
        price: 250
        picture: lighthouse
        text:
          en: From the top you can see who is not at work.
          de: Von oben sieht man, wer nicht bei der Arbeit ist.
          nl: Van bovenaf zie je wie er niet aan het werk is.
      - tax
      - casino: Kurhaus
        colour: blue
        price: 300
        picture: palace
        text:
          en: A king nearly stayed here once.
          de: Hier hätte einmal fast ein König übernachtet.
          nl: Hier heeft ooit bijna een koning geslapen.
      - challenge

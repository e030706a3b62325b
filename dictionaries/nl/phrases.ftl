### Dutch, translated by a language model. en/phrases.ftl explains the messages.

digit-group = .

title-grid = Letterraster
title-search = Woordzoeker
title-book = Puzzelboek
contents = Inhoud
puzzle = Puzzel
puzzle-numbered = Puzzel { $count }
puzzles = Puzzels
puzzle-count = { $number } { $count ->
    [one] puzzel
   *[other] puzzels
}
key = Oplossing
key-numbered = Oplossing { $count }
keys = Oplossingen
key-column = Oplossing
on-page = { $label }, pagina { $count }
name = Naam
date = Datum

link-all = Verbind aangrenzende vakjes (ook schuin) tot woorden{ $count ->
        [1] {""}
       *[other] {" "}van minstens { $count } letters
    }.
link-orthogonal = Verbind aangrenzende vakjes (niet schuin) tot woorden{ $count ->
        [1] {""}
       *[other] {" "}van minstens { $count } letters
    }.
find-straight = Zoek woorden{ $count ->
        [1] {""}
       *[other] {" "}van minstens { $count } letters
    }.
lines-any = De woorden lopen in een rechte lijn, in elke richting.
lines-some = De woorden lopen in een rechte lijn: { $arrows }
tiles-once = Gebruik elk vakje hoogstens één keer per woord.
tiles-again = Een vakje mag vaker worden gebruikt, maar niet twee keer achter elkaar.
wrap = Tegenoverliggende randen raken elkaar.
qu = Qu telt als twee letters.
q-either = Q mag voor Qu staan.
blank = Een ? staat voor een willekeurige letter.
either-or = Bij een vakje met een / kies je een van de mogelijkheden.
prefix = Een vakje met een streepje erachter staat alleen aan het begin van een woord.
suffix = Een vakje met een streepje ervoor staat alleen aan het eind van een woord.
multipliers = 2L en 3L verdubbelen en verdrievoudigen een letter, 2W en 3W het woord.
dl = 2L
tl = 3L
dw = 2W
tw = 3W

find-hidden = { $count ->
    [one] Zoek het verborgen woord.
   *[other] Zoek de { $number } verborgen woorden.
}
solve-clues = Raad bij elke omschrijving het woord en zoek het op.
winding = De woorden kronkelen door aangrenzende vakjes, ook schuin, en mogen vakjes delen.
cover = De woorden kronkelen door aangrenzende vakjes, ook schuin. Ze kruisen elkaar nooit en gebruiken elk vakje één keer.
span = Eén woord raakt twee tegenoverliggende randen.
twins = Woorden met dezelfde letters delen één plek.
message-prompt = Streep de woorden door. Neem dan rij voor rij elke derde overgebleven letter, tot de boodschap compleet is:
message-underlined = De onderstreepte letters vormen:
message = De boodschap:
rings = Elk woord begint bij een dikke cirkel.

word-count = { $number } { $count ->
    [one] woord
   *[other] woorden
}
letter-count = { $number } { $count ->
    [one] letter
   *[other] letters
}
point-count = { $number } { $count ->
    [one] punt
   *[other] punten
}
word = Woord
words = Woorden
bonus-words = Bonuswoorden
familiar-totals = Bekende woorden: { $totals }
bonus-totals = Bonuswoorden: { $totals }
longest = Langste woorden
longest-familiar = Langste bekende woorden
diagram-legend = elk begint bij de dikke cirkel
path = Route
continued = vervolg
letters = Letters
all = Totaal
counts = De tabel laat zien hoeveel woorden van elke lengte er te vinden zijn.
counts-bonus = Bonuswoorden zijn zeldzamer; die hoef je niet te kennen.
scores = Het getal achter een woord is het aantal punten.
scores-bonus = Bonuswoorden zijn de zeldzamere woorden.

index = Overzicht
show-answers = Oplossingen tonen
hide-answers = Oplossingen verbergen
answers-hidden = De oplossingen zijn verborgen en worden niet afgedrukt. De schakelaar bovenaan toont ze.
to-key = Naar de oplossing
to-puzzle = Naar de puzzel
board = Het raster
add-word = Toevoegen
clear = Wissen
your-words = Jouw woorden
your-words-hint = Trek ze over op het raster of typ ze hier. Deze browser onthoudt ze.
start-again = Opnieuw beginnen
undo = Ongedaan maken
earlier-work = Deze browser heeft woorden van een eerder bezoek bewaard. Zijn ze niet van jou, begin dan opnieuw.
filter = Woorden filteren
show-all = Alles tonen

script-not-kept = Deze browser onthoudt ze niet.
script-drag-straight = Sleep over een woord, of tik op de eerste en de laatste letter.
script-drag = Sleep over een woord, of tik de letters een voor een aan.
script-not-listed = ‘{ $word }’ staat niet op de lijst.
script-blank = Typ de letter waar ? voor staat.
script-added = ‘{ $word }’ is toegevoegd.
script-repeated = Je hebt ‘{ $word }’ al.
script-point = Wijs een woord aan om de route te zien, en klik om die vast te houden.
script-choose = Kies een vakje om de bijbehorende woorden te zien.
script-with-tile = Woorden die dit vakje kunnen gebruiken: { $shown } van { $all }.
script-with-text = Woorden met ‘{ $word }’: { $shown } van { $all }.
script-with-both = Woorden met ‘{ $word }’ die dit vakje kunnen gebruiken: { $shown } van { $all }.

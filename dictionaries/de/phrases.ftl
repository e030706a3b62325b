### German, translated by a language model. en/phrases.ftl explains the messages.

digit-group = .

title-grid = Wortgitter
title-search = Suchsel
title-book = Rätselbuch
contents = Inhalt
puzzle = Rätsel
puzzle-numbered = Rätsel { $count }
puzzles = Rätsel
puzzle-count = { $number } { $count ->
    [one] Rätsel
   *[other] Rätsel
}
key = Lösung
key-numbered = Lösung { $count }
keys = Lösungen
key-column = Lösung
on-page = { $label }, Seite { $count }
name = Name
date = Datum

link-all = Verbinde benachbarte Felder (auch diagonal) zu Wörtern{ $count ->
        [1] {""}
       *[other] {" "}mit mindestens { $count } Buchstaben
    }.
link-orthogonal = Verbinde benachbarte Felder (nicht diagonal) zu Wörtern{ $count ->
        [1] {""}
       *[other] {" "}mit mindestens { $count } Buchstaben
    }.
find-straight = Finde Wörter{ $count ->
        [1] {""}
       *[other] {" "}mit mindestens { $count } Buchstaben
    }.
lines-any = Die Wörter verlaufen gerade, in jeder Richtung.
lines-some = Die Wörter verlaufen gerade: { $arrows }
tiles-once = Benutze jedes Feld nur einmal pro Wort.
tiles-again = Ein Feld darf mehrmals benutzt werden, aber nicht zweimal hintereinander.
wrap = Gegenüberliegende Ränder berühren sich.
qu = Qu zählt als zwei Buchstaben.
q-either = Q darf für Qu stehen.
blank = Ein ? steht für einen beliebigen Buchstaben.
either-or = Bei einem Feld mit / gilt wahlweise eine der Angaben.
prefix = Ein Feld mit Strich am Ende steht nur am Wortanfang.
suffix = Ein Feld mit Strich am Anfang steht nur am Wortende.
multipliers = 2B und 3B verdoppeln und verdreifachen einen Buchstaben, 2W und 3W das Wort.
dl = 2B
tl = 3B
dw = 2W
tw = 3W

find-hidden = { $count ->
    [one] Finde das versteckte Wort.
   *[other] Finde die { $number } versteckten Wörter.
}
solve-clues = Errate zu jedem Hinweis das Wort und finde es.
winding = Die Wörter schlängeln sich durch benachbarte Felder, auch diagonal, und dürfen sich Felder teilen.
cover = Die Wörter schlängeln sich durch benachbarte Felder, auch diagonal. Sie kreuzen sich nie und benutzen jedes Feld einmal.
span = Ein Wort berührt zwei gegenüberliegende Ränder.
twins = Wörter mit denselben Buchstaben teilen sich einen Platz.
message-prompt = Streiche die Wörter durch. Nimm dann Zeile für Zeile jeden dritten übrigen Buchstaben, bis der Lösungssatz vollständig ist:
message-underlined = Die unterstrichenen Buchstaben ergeben:
message = Der Lösungssatz:
rings = Jedes Wort beginnt an einem dicken Kreis.

word-count = { $number } { $count ->
    [one] Wort
   *[other] Wörter
}
letter-count = { $number } { $count ->
    [one] Buchstabe
   *[other] Buchstaben
}
point-count = { $number } { $count ->
    [one] Punkt
   *[other] Punkte
}
word = Wort
words = Wörter
bonus-words = Bonuswörter
familiar-totals = Geläufige Wörter: { $totals }
bonus-totals = Bonuswörter: { $totals }
longest = Längste Wörter
longest-familiar = Längste geläufige Wörter
diagram-legend = jedes beginnt am dicken Kreis
path = Weg
continued = Fortsetzung
letters = Buchstaben
all = Gesamt
counts = Die Tabelle zeigt, wie viele Wörter jeder Länge zu finden sind.
counts-bonus = Bonuswörter sind seltener; du musst sie nicht kennen.
scores = Die Zahl hinter einem Wort gibt seine Punkte an.
scores-bonus = Bonuswörter sind die selteneren Wörter.

index = Übersicht
show-answers = Lösungen zeigen
hide-answers = Lösungen verbergen
answers-hidden = Die Lösungen sind verdeckt und werden nicht gedruckt. Der Schalter oben zeigt sie.
to-key = Zur Lösung
to-puzzle = Zum Rätsel
board = Das Gitter
add-word = Eintragen
clear = Löschen
your-words = Deine Wörter
your-words-hint = Fahre sie im Gitter nach oder schreibe sie hierher. Dieser Browser merkt sie sich.
start-again = Neu anfangen
undo = Rückgängig
earlier-work = Dieser Browser hat Wörter von einem früheren Besuch gespeichert. Wenn es nicht deine sind, fang neu an.
filter = Wörter filtern
show-all = Alle zeigen

script-not-kept = Dieser Browser merkt sie sich nicht.
script-drag-straight = Fahre ein Wort nach oder tippe auf seinen ersten und letzten Buchstaben.
script-drag = Fahre ein Wort nach oder tippe der Reihe nach auf seine Buchstaben.
script-not-listed = „{ $word }“ steht nicht auf der Liste.
script-blank = Tippe den Buchstaben, für den ? steht.
script-added = „{ $word }“ ist eingetragen.
script-repeated = „{ $word }“ hast du schon.
script-point = Zeige auf ein Wort, um seinen Weg zu sehen; ein Klick hält ihn fest.
script-choose = Wähle ein Feld, um seine Wörter zu sehen.
script-with-tile = Wörter, die dieses Feld benutzen können: { $shown } von { $all }.
script-with-text = Wörter mit „{ $word }“: { $shown } von { $all }.
script-with-both = Wörter mit „{ $word }“, die dieses Feld benutzen können: { $shown } von { $all }.

### French, translated by a language model. en/phrases.ftl explains the messages.

digit-group = {"\u202F"}

title-grid = Grille de mots
title-search = Mots mêlés
title-book = Livre de jeux
contents = Sommaire
puzzle = Jeu
puzzle-numbered = Jeu { $count }
puzzles = Jeux
puzzle-count = { $number } { $count ->
    [one] jeu
   *[other] jeux
}
key = Corrigé
key-numbered = Corrigé { $count }
keys = Corrigés
key-column = Corrigé
on-page = { $label }, page { $count }
name = Nom
date = Date

link-all = Relie des cases voisines (aussi en diagonale) pour former des mots{ $count ->
        [1] {""}
       *[other] {" "}de { $count } lettres ou plus
    }.
link-orthogonal = Relie des cases voisines (pas en diagonale) pour former des mots{ $count ->
        [1] {""}
       *[other] {" "}de { $count } lettres ou plus
    }.
find-straight = Trouve des mots{ $count ->
        [1] {""}
       *[other] {" "}de { $count } lettres ou plus
    }.
lines-any = Les mots se lisent en ligne droite, dans tous les sens.
lines-some = Les mots se lisent en ligne droite : { $arrows }
tiles-once = Chaque case ne sert qu’une fois par mot.
tiles-again = Une case peut resservir, mais pas deux fois de suite.
wrap = Les bords opposés se touchent.
qu = Qu compte pour deux lettres.
q-either = Q peut valoir Qu.
blank = Le signe ? remplace n’importe quelle lettre.
either-or = Une case avec un / se lit d’une façon ou de l’autre, au choix.
prefix = Une case qui finit par un tiret ne peut que commencer un mot.
suffix = Une case qui commence par un tiret ne peut que finir un mot.
multipliers = LD et LT doublent et triplent une lettre ; MD et MT, le mot.
dl = LD
tl = LT
dw = MD
tw = MT

find-hidden = { $count ->
    [one] Trouve le mot caché.
   *[other] Trouve les { $number } mots cachés.
}
solve-clues = Devine le mot qui correspond à chaque définition, puis trouve-le.
winding = Les mots serpentent entre cases voisines, aussi en diagonale, et peuvent partager des cases.
cover = Les mots serpentent entre cases voisines, aussi en diagonale. Ils ne se croisent jamais et utilisent chaque case une fois.
span = Un mot touche deux bords opposés.
twins = Les mots qui ont les mêmes lettres partagent une place.
message-prompt = Barre les mots. Puis, ligne par ligne, prends chaque troisième lettre restante pour compléter le message :
message-underlined = Les lettres soulignées forment :
message = Le message :
rings = Chaque mot commence à un cercle épais.

word-count = { $number } { $count ->
    [one] mot
   *[other] mots
}
letter-count = { $number } { $count ->
    [one] lettre
   *[other] lettres
}
point-count = { $number } { $count ->
    [one] point
   *[other] points
}
word = Mot
words = Mots
bonus-words = Mots bonus
familiar-totals = Mots courants : { $totals }
bonus-totals = Mots bonus : { $totals }
longest = Mots les plus longs
longest-familiar = Mots courants les plus longs
diagram-legend = chacun commence au cercle épais
path = Chemin
continued = suite
letters = Lettres
all = Total
counts = Le tableau indique combien de mots de chaque longueur sont à trouver.
counts-bonus = Les mots bonus sont plus rares : il n’est pas nécessaire de les connaître.
scores = Le nombre après un mot indique ses points.
scores-bonus = Les mots bonus sont les plus rares.

index = Sommaire
show-answers = Voir les réponses
hide-answers = Cacher les réponses
answers-hidden = Les réponses sont masquées et ne s’impriment pas. Le bouton du haut les affiche.
to-key = Voir le corrigé
to-puzzle = Voir le jeu
board = La grille
add-word = Ajouter
clear = Effacer
your-words = Tes mots
your-words-hint = Trace-les sur la grille ou écris-les ici. Ce navigateur les garde.
start-again = Recommencer
undo = Annuler
earlier-work = Ce navigateur a gardé des mots d’une visite précédente. Si ce ne sont pas les tiens, recommence.
filter = Filtrer les mots
show-all = Tout afficher

script-not-kept = Ce navigateur ne les gardera pas.
script-drag-straight = Glisse le long d’un mot, ou touche sa première et sa dernière lettre.
script-drag = Glisse sur un mot, ou touche ses lettres dans l’ordre.
script-not-listed = « { $word } » n’est pas dans la liste.
script-blank = Tape la lettre que remplace le ?.
script-added = Mot ajouté : « { $word } ».
script-repeated = Tu as déjà « { $word } ».
script-point = Survole un mot pour voir son chemin, et clique pour le garder.
script-choose = Choisis une case pour voir ses mots.
script-with-tile = Mots qui peuvent passer par cette case : { $shown } sur { $all }.
script-with-text = Mots avec « { $word } » : { $shown } sur { $all }.
script-with-both = Mots avec « { $word } » qui peuvent passer par cette case : { $shown } sur { $all }.

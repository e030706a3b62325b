### Spanish, translated by a language model. en/phrases.ftl explains the messages.

digit-group = {"\u202F"}

title-grid = Tablero de letras
title-search = Sopa de letras
title-book = Libro de pasatiempos
contents = Índice
puzzle = Pasatiempo
puzzle-numbered = Pasatiempo { $count }
puzzles = Pasatiempos
puzzle-count = { $number } { $count ->
    [one] pasatiempo
   *[other] pasatiempos
}
key = Solución
key-numbered = Solución { $count }
keys = Soluciones
key-column = Solución
on-page = { $label }, página { $count }
name = Nombre
date = Fecha

link-all = Une casillas vecinas (también en diagonal) para formar palabras{ $count ->
        [1] {""}
       *[other] {" "}de { $count } letras o más
    }.
link-orthogonal = Une casillas vecinas (no en diagonal) para formar palabras{ $count ->
        [1] {""}
       *[other] {" "}de { $count } letras o más
    }.
find-straight = Busca palabras{ $count ->
        [1] {""}
       *[other] {" "}de { $count } letras o más
    }.
lines-any = Las palabras van en línea recta, en cualquier dirección.
lines-some = Las palabras van en línea recta: { $arrows }
tiles-once = Usa cada casilla una sola vez por palabra.
tiles-again = Una casilla puede repetirse, pero no dos veces seguidas.
wrap = Los bordes opuestos se tocan.
qu = Qu cuenta como dos letras.
q-either = La Q puede valer por Qu.
blank = El signo ? vale por cualquier letra.
either-or = Una casilla con / vale por cualquiera de sus opciones.
prefix = Una casilla que acaba en guion solo puede empezar una palabra.
suffix = Una casilla que empieza por guion solo puede terminar una palabra.
multipliers = DL y TL duplican y triplican una letra; DP y TP, la palabra.
dl = DL
tl = TL
dw = DP
tw = TP

find-hidden = { $count ->
    [one] Encuentra la palabra escondida.
   *[other] Encuentra las { $number } palabras escondidas.
}
solve-clues = Adivina la palabra de cada pista y encuéntrala.
winding = Las palabras serpentean por casillas vecinas, también en diagonal, y pueden compartir casillas.
cover = Las palabras serpentean por casillas vecinas, también en diagonal. Nunca se cruzan y usan cada casilla una vez.
span = Una palabra toca dos lados opuestos.
twins = Las palabras con las mismas letras comparten un lugar.
message-prompt = Tacha las palabras. Luego, fila por fila, toma cada tercera letra que sobre hasta completar el mensaje:
message-underlined = Las letras subrayadas forman:
message = El mensaje:
rings = Cada palabra empieza en un círculo grueso.

word-count = { $number } { $count ->
    [one] palabra
   *[other] palabras
}
letter-count = { $number } { $count ->
    [one] letra
   *[other] letras
}
point-count = { $number } { $count ->
    [one] punto
   *[other] puntos
}
word = Palabra
words = Palabras
bonus-words = Palabras extra
familiar-totals = Comunes: { $totals }
bonus-totals = Extra: { $totals }
longest = Palabras más largas
longest-familiar = Palabras comunes más largas
diagram-legend = cada una empieza en el círculo grueso
path = Camino
continued = continuación
letters = Letras
all = Total
counts = La tabla indica cuántas palabras de cada longitud hay que encontrar.
counts-bonus = Las palabras extra son menos comunes; no hace falta conocerlas.
scores = El número que sigue a cada palabra indica sus puntos.
scores-bonus = Las palabras extra son las menos comunes.

index = Índice
show-answers = Ver soluciones
hide-answers = Ocultar soluciones
answers-hidden = Las soluciones están ocultas y no se imprimen. El interruptor de arriba las muestra.
to-key = Ir a la solución
to-puzzle = Ir al pasatiempo
board = El tablero
add-word = Añadir
clear = Borrar
your-words = Tus palabras
your-words-hint = Trázalas en el tablero o escríbelas aquí. Este navegador las guarda.
start-again = Empezar de nuevo
undo = Deshacer
earlier-work = Este navegador ha guardado palabras de una visita anterior. Si no son tuyas, empieza de nuevo.
filter = Filtrar palabras
show-all = Ver todas

script-not-kept = Este navegador no las guardará.
script-drag-straight = Recorre una palabra, o toca su primera y su última letra.
script-drag = Recorre una palabra, o toca sus letras en orden.
script-not-listed = «{ $word }» no está en la lista.
script-blank = Escribe la letra que va en lugar de ?.
script-added = Has añadido «{ $word }».
script-repeated = Ya tienes «{ $word }».
script-point = Señala una palabra para ver su camino y haz clic para fijarlo.
script-choose = Elige una casilla para ver sus palabras.
script-with-tile = Palabras que pueden usar esta casilla: { $shown } de { $all }.
script-with-text = Palabras con «{ $word }»: { $shown } de { $all }.
script-with-both = Palabras con «{ $word }» que pueden usar esta casilla: { $shown } de { $all }.

### What a sheet says, in Fluent's syntax. Every language has the same messages.
### $count chooses a plural, and $number is the same with its digits grouped.

digit-group = ,

## Headings

title-grid = Word grid
title-search = Word search
title-book = Puzzle book
contents = Contents
puzzle = Puzzle
puzzle-numbered = Puzzle { $count }
puzzles = Puzzles
puzzle-count = { $number } { $count ->
    [one] puzzle
   *[other] puzzles
}
key = Answer key
key-numbered = Answer key { $count }
keys = Answer keys
key-column = Key
on-page = { $label }, page { $count }
name = Name
date = Date

## Rules. $count is the fewest letters in a word.

link-all = Link touching tiles (diagonals too) into words{ $count ->
        [1] {""}
       *[other] {" "}of { $count } or more letters
    }.
link-orthogonal = Link touching tiles (no diagonals) into words{ $count ->
        [1] {""}
       *[other] {" "}of { $count } or more letters
    }.
find-straight = Find words{ $count ->
        [1] {""}
       *[other] {" "}of { $count } or more letters
    }.
lines-any = Words run in straight lines, in any direction.
lines-some = Words run in straight lines: { $arrows }
tiles-once = Use each tile once per word.
tiles-again = A tile may be used again, but not twice running.
wrap = Opposite edges touch.
qu = Qu counts as two letters.
q-either = Q may stand for Qu.
blank = A ? stands for any letter.
either-or = A tile with a / stands for either of its sides.
prefix = A tile that ends in a dash can only start a word.
suffix = A tile that starts with a dash can only end a word.
multipliers = DL and TL double and triple a letter; DW and TW, the word.
dl = DL
tl = TL
dw = DW
tw = TW

## Worksheets

find-hidden = { $count ->
    [one] Find the hidden word.
   *[other] Find the { $number } hidden words.
}
solve-clues = Solve each clue, and find its word.
winding = Words wind through touching tiles, diagonals too, and may share tiles.
cover = Words wind through touching tiles, diagonals too. They never cross, and use every tile once.
span = One word touches two opposite sides.
twins = Words with the same letters share one place.
message-prompt = Cross out the words. Then, row by row, take every third letter that is left, until the message is complete:
message-underlined = The underlined letters spell:
message = The message:
rings = Each word starts at a bold ring.

## Lists of words

word-count = { $number } { $count ->
    [one] word
   *[other] words
}
letter-count = { $number } { $count ->
    [one] letter
   *[other] letters
}
point-count = { $number } { $count ->
    [one] point
   *[other] points
}
word = Word
words = Words
bonus-words = Bonus words
familiar-totals = Familiar: { $totals }
bonus-totals = Bonus: { $totals }
longest = Longest words
longest-familiar = Longest familiar words
diagram-legend = each starts at the bold ring
path = Path
continued = continued
letters = Letters
all = All
counts = The table shows how many words of each length there are to find.
counts-bonus = Bonus words are rarer ones, which you need not know.
scores = The number after a word is its score.
scores-bonus = Bonus words are the rarer ones.

## On a screen

index = Index
show-answers = Show answers
hide-answers = Hide answers
answers-hidden = The answers are hidden, and do not print. The switch at the top shows them.
to-key = To its key
to-puzzle = To its puzzle
board = The board
add-word = Add word
clear = Clear
your-words = Your words
your-words-hint = Trace them on the board, or type them here. This browser keeps them.
start-again = Start again
undo = Undo
earlier-work = This browser has kept words from an earlier visit. If they are not yours, start again.
filter = Filter words
show-all = Show all

## The page's script fills these in, so they can choose no plural.

script-not-kept = This browser will not keep them.
script-drag-straight = Drag along a word, or tap its first and last letters.
script-drag = Drag through a word, or tap its letters in turn.
script-not-listed = “{ $word }” is not on the list.
script-blank = Type the letter that ? stands for.
script-added = Added “{ $word }”.
script-repeated = You have “{ $word }” already.
script-point = Point at a word to see its path, and click to hold it.
script-choose = Choose a tile to see its words.
script-with-tile = Words that can use this tile: { $shown } of { $all }.
script-with-text = Words with “{ $word }”: { $shown } of { $all }.
script-with-both = Words with “{ $word }” that can use this tile: { $shown } of { $all }.

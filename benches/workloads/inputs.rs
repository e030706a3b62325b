//! The seeded input files.

use std::collections::HashSet;
use std::path::PathBuf;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::race::Runner;

pub struct Inputs {
    pub folder: PathBuf,
    /// The word list: `GRIDLEX_WORDS`, or else the source of the built-in `en`.
    pub words: String,
}

/// Numbers below a bound, from a fixed seed.
pub fn picker() -> impl FnMut(usize) -> usize {
    let mut random = ChaCha8Rng::seed_from_u64(3625);
    move |bound| random.next_u32() as usize % bound
}

impl Inputs {
    pub fn new() -> Self {
        let words = std::env::var("GRIDLEX_WORDS")
            .unwrap_or_else(|_| "dictionaries/en/words.txt".to_owned());
        Self { folder: PathBuf::from(env!("CARGO_TARGET_TMPDIR")), words }
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    pub fn file(&self, name: &str, content: &str) -> String {
        std::fs::write(self.path(name), content).expect("the folder is writable");
        self.path(name)
    }

    /// Dice rolls as bare runs of letters, with q for Qu, which is what peers read.
    pub fn rolls(&self, side: usize, count: usize) -> String {
        self.file(&format!("rolls-{side}-{count}.txt"), &bare_rolls(side, count))
    }

    /// A record board with two tiles changed at random.
    pub fn rich(&self, record: &str, count: usize) -> String {
        let mut pick = picker();
        let board = |_| {
            let mut tiles: Vec<_> = record.chars().chain(['\n']).collect();
            for _ in 0..2 {
                tiles[pick(record.len())] = char::from(b'a' + pick(26) as u8);
            }
            tiles
        };
        self.file(
            &format!("rich-{}.txt", record.len()),
            &(0..count).flat_map(board).collect::<String>(),
        )
    }

    /// One square board of dice letters, a row a line.
    pub fn large(&self, side: usize) -> String {
        let letters = bare_rolls(4, side * side / 16 + 1).replace('\n', "");
        let rows = (0..side).flat_map(|row| [&letters[row * side..][..side], "\n"]);
        self.file(&format!("large-{side}.txt"), &rows.collect::<String>())
    }

    /// Dictionary words, a quarter of them with a letter changed.
    pub fn themes(&self, count: usize) -> String {
        let dictionary = gridlex::Dictionary::built_in("en-common").unwrap();
        let words = dictionary.words().unwrap().filter(|word| (4..=10).contains(&word.len()));
        let words = Vec::from_iter(words);
        let mut pick = picker();
        let list = |number| {
            let entries =
                String::from_iter((0..15).map(|_| format!("- {}\n", words[pick(words.len())])));
            format!("## Theme {number}\n\n{entries}\n")
        };
        self.file(&format!("themes-{count}.md"), &String::from_iter((1..=count).map(list)))
    }

    pub fn guesses(&self, count: usize) -> String {
        let list = std::fs::read_to_string(&self.words).expect("the word list is readable");
        let words = list.lines().collect::<Vec<_>>();
        let mut pick = picker();
        let mut text = String::new();
        for _ in 0..count {
            let word = words[pick(words.len())];
            let (first, rest) = word.split_at(word.ceil_char_boundary(1));
            text.extend([if pick(4) == 0 { "x" } else { first }, rest, "\n"]);
        }
        self.file(&format!("guesses-{count}.txt"), &text)
    }

    /// Familiar words with a slip, or one time in four with two. All differ, and none is a word.
    pub fn misspellings(&self, count: usize) -> String {
        self.file(&format!("misspellings-{count}.txt"), &(misspelt(count).join("\n") + "\n"))
    }

    /// Rejected guesses, of which a few come very often and most are rare, as by Zipf's law.
    pub fn game_log(&self, count: usize) -> String {
        const STEPS: usize = 1 << 30;
        let pool = misspelt(count / 10);
        let mut pick = picker();
        let mut text = String::new();
        for _ in 0..count {
            let rank = (pool.len() as f64).powf(pick(STEPS) as f64 / STEPS as f64) as usize;
            text.extend([&pool[rank - 1], "\n"]);
        }
        self.file(&format!("log-{count}.txt"), &text)
    }

    /// Two lists in no order, of which one word in twenty differs.
    pub fn overlapping_lists(&self, count: usize) -> [String; 2] {
        let list = std::fs::read_to_string(&self.words).expect("the word list is readable");
        let longer = |end: &'static str| list.lines().map(move |word| format!("{word}{end}\n"));
        let mut words: Vec<_> =
            ["", "x", "xx"].into_iter().flat_map(longer).take(count + count / 20).collect();
        let mut pick = picker();
        for last in (1..words.len()).rev() {
            words.swap(last, pick(last + 1));
        }
        [
            self.file("old.txt", &words[..count].concat()),
            self.file("new.txt", &words[count / 20..].concat()),
        ]
    }

    /// Compiles a word list, if it is installed.
    pub fn compiled(&self, list: &str, language: &str) -> Option<String> {
        let text = std::fs::read_to_string(list).ok()?;
        // Hunspell's lists carry flags after a slash.
        let words: String =
            text.lines().flat_map(|line| [line.split('/').next().unwrap_or(line), "\n"]).collect();
        let list = self.file("list.txt", &words);
        let compiled = self.path(&format!("{language}.glx"));
        Runner::gridlex("", &format!("dict build {list} --lang {language} -o {compiled}")).output();
        Some(compiled)
    }
}

fn misspelt(count: usize) -> Vec<String> {
    let list = |name| Runner::gridlex("", &format!("dict list -d {name}")).output();
    let familiar = list("en-common");
    let familiar = Vec::from_iter(familiar.lines().filter(|word| word.len() >= 4));
    let mut seen: HashSet<String> = list("en").lines().map(str::to_owned).collect();
    let mut pick = picker();
    let mut typos = Vec::new();
    while typos.len() < count {
        let mut letters = Vec::from_iter(familiar[pick(familiar.len())].chars());
        for _ in 0..1 + usize::from(pick(4) == 0) {
            let at = pick(letters.len() - 1);
            let letter = char::from(b'a' + pick(26) as u8);
            match pick(4) {
                0 => letters.swap(at, at + 1),
                1 => letters.insert(at, letter),
                2 => letters[at] = letter,
                _ => _ = letters.remove(at),
            }
        }
        let typo = String::from_iter(letters);
        if seen.insert(typo.clone()) {
            typos.push(typo);
        }
    }
    typos
}

fn bare_rolls(side: usize, count: usize) -> String {
    let boards =
        Runner::gridlex("", &format!("generate --seed 1 --size {side}x{side} --count {count}"))
            .output();
    boards.replace("[qu]", "q").replace('/', "")
}

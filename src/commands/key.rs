//! `gridlex key`

use super::command::{Command, Run};
use super::fault::{Fault, Result};
use super::job::{Job, Outcome, Usage};
use super::request::{BoardInput, BoardsInput, Common, options};
use super::shared::batch::{BoardStream, Entries, ListPart};
use super::shared::game::GameOptions;
use super::shared::lexicon::DictionaryOptions;
use super::shared::printing::{self, FORMAT_ALIASES, PrintOptions};
use crate::{Board, Familiarity, Key, KeyFormat};

/// Past this many bad lines, the file is not a batch of boards at all.
const MAX_FAILURES: u64 = 100;

pub(super) static COMMAND: Command = Command::new::<MakeKey>(
    "key",
    "Make puzzle sheets and answer keys as PDF, HTML, SVG, Markdown or text",
)
.with_examples(
    "Examples:
  gridlex key pers/latg/sine/ters -o key.pdf
  gridlex key board.txt --title \"Friday puzzle\" --paper letter -o key.html
  gridlex generate --count 30 --for-children \\
    | gridlex key --batch - --for-children -o week.pdf",
);

options! {
    struct MakeKey {
        /// Rows joined by /, a run of letters, or a file [default: standard input]
        board: Option<BoardInput> => positional("BOARD"),
        /// Make a numbered puzzle of each line of this file; - is standard input
        boards: Option<BoardsInput> => value("FILE").argument().excludes(&["board"]),
        part: ListPart,
        /// The familiar words; the others are bonus words [default: en-common with en, and so on]
        common: Option<Common> => value("DICT"),
        /// List only one kind of word; familiar leaves out the bonus words
        only: Option<Familiarity> => value("KIND"),
        /// List obscenities and slurs too, which are otherwise left out
        uncensored: bool,
        /// Warn if the board spells an obscenity or a slur
        family_safe: bool,
        /// Leave out a far wider list of rude words, warn of them, and list only familiar words
        for_children: bool,
        /// In HTML, show a short definition of the word that is pointed at
        define: bool,
        print: PrintOptions => under("Pages"),
        game: GameOptions => under("Board and rules"),
        words: DictionaryOptions => under("Dictionary"),
        /// The form of the results [default: from the extension of -o, else text]
        format: Option<KeyFormat> => argument().under("Output").also_accepts(FORMAT_ALIASES),
    }
}

impl Run for MakeKey {
    fn run(self, job: &mut Job) -> Result<Outcome> {
        let format = printing::format(self.format, job)?;
        let mut options = self.print.settle(format, job)?;
        if self.define && format != KeyFormat::Html {
            let fix = format!("leave {} out, or write a .html file", job.mention("define"));
            return Err(Fault::of_option(
                "define",
                format!("only the HTML key shows definitions; {fix}"),
            ));
        }
        let lexicon = self.words.load(job)?;
        options.only = self.only;
        options.uncensored = self.uncensored;
        options.family_safe = self.family_safe;
        options.for_children = self.for_children;
        options.define = self.define;
        options.common = match self.common {
            None => lexicon.dictionary.familiar(),
            common => lexicon.familiar(common, job)?,
        };
        let game = self.game.settle(self.board.as_ref(), self.boards.as_ref(), job)?;
        let mut key = Key::new(&lexicon.dictionary, game.rules, options)?;
        let parser = game.parser(&lexicon.dictionary);
        let reading = &lexicon.reading;
        match self.boards {
            None => key.add(&job.main_board(self.board, parser, reading)?)?,
            Some(boards) => {
                let stream =
                    BoardStream::open(boards, self.part, parser, reading, None, Usage::Whole, job)?;
                add_all(stream, &mut key, job)?;
            }
        }
        printing::print(&key, format, job)
    }
}

fn add_all(mut stream: BoardStream, key: &mut Key, job: &mut Job) -> Result<()> {
    stream.max_failures = Some(MAX_FAILURES);
    let pass_on = |boards: &[Board], entries: &mut Entries<Board>| {
        boards.iter().all(|board| entries.enter(|_| Ok(board.clone())));
    };
    // A missing puzzle would shift the numbers of all that follow it.
    match stream.run(|| pass_on, |board| key.add(&board), job)?.failed {
        0 => Ok(()),
        failed => Err(Fault::plain(format!(
            "nothing was written, because {failed} of the boards could not be used"
        ))),
    }
}

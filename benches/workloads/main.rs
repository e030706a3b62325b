//! Times the release program, as a whole process, on seeded workloads.
//!
//! `cargo bench` runs every group but `prove` and `maximize`; `cargo bench -- batch large` runs some.
//! `docs/performance.md` describes the method and the variables that choose the word list and peers.

mod best;
mod commands;
mod covers;
mod inputs;
mod limits;
mod pictures;
mod puzzles;
mod race;
mod solving;
mod textbook;

use inputs::Inputs;

type Group = (&'static str, fn(&Inputs));

const GROUPS: [Group; 28] = [
    ("batch", solving::batch),
    ("output", solving::output),
    ("variants", solving::variants),
    ("large", solving::large),
    ("scaling", solving::scaling),
    ("serial", solving::serial_share),
    ("single", commands::single),
    ("languages", commands::languages),
    ("questions", commands::questions),
    ("blanks", commands::blanks),
    ("stats", commands::stats),
    ("check", commands::check),
    ("triage", commands::triage),
    ("build", commands::build),
    ("lists", commands::lists),
    ("covers", covers::covers),
    ("jobs", commands::jobs),
    ("printing", commands::printing),
    ("find", puzzles::find),
    ("pictures", pictures::read),
    ("rounds", limits::rounds),
    ("tiles", limits::tiles),
    ("worksheets", limits::worksheets),
    ("lint", limits::lint),
    ("workbook", limits::workbook),
    ("threads", limits::threads),
    ("prove", best::prove),
    ("maximize", best::maximize),
];

fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let [mode, words, boards] = &arguments[..]
        && mode == "textbook"
    {
        return textbook::run(words, boards);
    }
    let inputs = Inputs::new();
    println!("word list: {}\ninputs: {}", inputs.words, inputs.folder.display());
    for (name, run) in GROUPS {
        if arguments.iter().any(|wanted| wanted == name)
            || arguments.is_empty() && !["prove", "maximize"].contains(&name)
        {
            println!("\n## {name}");
            run(&inputs);
        }
    }
}

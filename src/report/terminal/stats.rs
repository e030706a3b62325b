//! Statistics for people.

use crate::{Distribution, Stats};

use super::layout::{BOLD, Terminal};
use crate::report::counted;

const MAX_BARS: u64 = 20;
const MAX_BAR_WIDTH: usize = 50;
const LIKELIEST_WORDS: usize = 30;

pub fn text(stats: &Stats, terminal: Terminal) -> crate::Result<String> {
    let boards = stats.boards();
    let mut out = format!("{}\n", counted(boards, "board"));
    histogram("Words", stats.counts(), terminal, &mut out);
    histogram("Score", stats.scores(), terminal, &mut out);
    let words = stats.words()?;
    if !words.is_empty() {
        let title = terminal.paint(BOLD, "Likeliest");
        let found = counted(words.len(), "word");
        out.push_str(&format!("\n{title} of {found} found\n"));
        let likeliest = words.iter().take(LIKELIEST_WORDS).map(|word| {
            let spelled = stats.dictionary().spellings(word.index).next().unwrap_or(word.word);
            format!("{spelled} {:.1}%", 100.0 * word.boards as f64 / boards as f64)
        });
        terminal.columns(likeliest, &mut out);
    }
    Ok(out)
}

fn histogram(title: &str, values: &Distribution, terminal: Terminal, out: &mut String) {
    let (Some(min), Some(max), Some(mean), Some(median)) =
        (values.min(), values.max(), values.mean(), values.median())
    else {
        return;
    };
    let title = terminal.paint(BOLD, title);
    out.push_str(&format!("\n{title}: mean {mean:.1}, median {median}, from {min} to {max}\n"));
    let step = round_step(min, max);
    let mut bars = vec![0; (max / step - min / step) as usize + 1];
    values
        .histogram()
        .for_each(|(value, boards)| bars[(value / step - min / step) as usize] += boards);
    let tallest = bars.iter().copied().max().unwrap_or(1);
    let label = |start: u64| match step {
        1 => start.to_string(),
        _ => format!("{start}-{}", start.saturating_add(step - 1)),
    };
    let labels = label(max / step * step).len();
    let digits = tallest.to_string().len();
    let room = terminal.width.saturating_sub(labels + digits + 6).clamp(1, MAX_BAR_WIDTH);
    for (&boards, index) in bars.iter().zip(min / step..=max / step) {
        let bar = "█".repeat((boards * room as u64).div_ceil(tallest) as usize);
        let line = format!("  {:>labels$}  {boards:>digits$}  {bar}", label(index * step));
        out.extend([line.trim_end(), "\n"]);
    }
}

/// The least of 1, 2, 5, 10, 20… that covers the values in few enough bars.
fn round_step(min: u64, max: u64) -> u64 {
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|first| first * 10u64.pow(power)));
    steps.find(|step| max / step - min / step < MAX_BARS).expect("the last step covers any score")
}

//! The counts of a frequency list, whose separators only the whole list can explain.

use unicode_normalization::UnicodeNormalization;

/// Whether each of `,` and `.` is a decimal mark in this list, and not a separator of thousands.
fn decimal_mark<'a>(counts: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    [',', '.'].into_iter().find(|&mark| {
        counts.clone().any(|count| {
            let Some((whole, rest)) = count.rsplit_once(mark) else { return false };
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let is_last = !rest.contains([',', '.']);
            let follows_the_other = whole.contains([',', '.']) && !whole.contains(mark);
            is_last
                && (digits != 3
                    || follows_the_other
                    || whole.trim_start_matches(['-', '0']).is_empty()
                    || rest.contains(['e', 'E']))
        })
    })
}

/// The value of each count. One that is missing or no number is lower than any other.
pub(super) fn values<'a>(
    counts: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = f64> {
    let mark = decimal_mark(counts.clone());
    counts.map(move |count| {
        let plain = |c: char| match c {
            _ if Some(c) == mark => Some('.'),
            '−' => Some('-'),
            _ => (c.is_ascii_digit() || "-eE".contains(c)).then_some(c),
        };
        count.nfkc().filter_map(plain).collect::<String>().parse().unwrap_or(f64::NEG_INFINITY)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_separator_means_what_the_whole_list_shows() {
        for (counts, wanted) in [
            ("1,234 999", [1234.0, 999.0]),
            ("1.234 999", [1234.0, 999.0]),
            ("1.234 2.5", [1.234, 2.5]),
            ("1.234,5 2,25", [1234.5, 2.25]),
            ("0.125 2e-1", [0.125, 0.2]),
            ("１２ 7", [12.0, 7.0]),
            ("1'234 n/a", [1234.0, f64::NEG_INFINITY]),
        ] {
            assert_eq!(super::values(counts.split(' ')).collect::<Vec<_>>(), wanted);
        }
    }
}

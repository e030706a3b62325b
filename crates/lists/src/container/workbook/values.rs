//! Numbers, dates and times as text.
//!
//! Dates are written as ISO 8601 has them, since how a workbook shows them depends on the locale
//! of whoever opens it. A number is never rounded to its format.

use calamine::ExcelDateTime;

/// What a spreadsheet keeps of a number. Further digits are the noise of binary fractions.
const SIGNIFICANT_DIGITS: usize = 15;
const SECONDS_A_DAY: f64 = 86_400.0;
/// The day after 9999-12-31, past which a spreadsheet shows no date.
const END_OF_DATES: f64 = 2_958_466.0;

/// What a number's format adds to its digits.
#[derive(Clone, Copy, Default)]
pub(super) struct NumberStyle {
    /// The least numbers of digits before and after the point.
    whole_digits: u8,
    decimals: u8,
    is_percentage: bool,
}

impl NumberStyle {
    /// Reads a format such as `00000`, `#,##0.00` or `0%`. Any other adds nothing.
    pub(super) fn of_code(code: &str) -> Self {
        let positive = code.split(';').next().unwrap_or(code);
        let digits = positive.trim_end_matches('%');
        if !digits.chars().all(|c| "0#,.".contains(c)) {
            return Self::default();
        }
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let zeros = |digits: &str| u8::try_from(digits.matches('0').count()).unwrap_or(0);
        Self {
            whole_digits: zeros(whole),
            decimals: zeros(fraction),
            is_percentage: positive.ends_with('%'),
        }
    }

    /// The style of a number that is shown as `text`.
    pub(super) fn of_shown(text: &str) -> Self {
        let code = text.trim_start_matches('-').replace(char::is_whitespace, "");
        let code = code.replace(|c: char| c.is_ascii_digit(), "0");
        // A comma may be the point or may set thousands apart, and so may a dot before three digits.
        let is_unclear = code.contains(',') || code.contains(".000");
        match is_unclear {
            true => Self { is_percentage: code.ends_with('%'), ..Self::default() },
            false => Self::of_code(&code),
        }
    }
}

pub(super) fn number(value: f64, style: NumberStyle) -> String {
    let value = if style.is_percentage { value * 100.0 } else { value };
    let size = match value.fract() == 0.0 {
        true => value.abs(),
        false => format!("{:.*e}", SIGNIFICANT_DIGITS - 1, value.abs()).parse().unwrap_or(value),
    };
    let digits = size.to_string();
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let sign = if value < 0.0 { "-" } else { "" };
    let point = if fraction.is_empty() && style.decimals == 0 { "" } else { "." };
    let unit = if style.is_percentage { "%" } else { "" };
    let whole_digits = usize::from(style.whole_digits);
    let decimals = usize::from(style.decimals);
    format!("{sign}{whole:0>whole_digits$}{point}{fraction:0<decimals$}{unit}")
}

/// Excel counts days, and a time of day is a fraction of one.
pub(super) fn excel_date(date: &ExcelDateTime) -> String {
    let days = date.as_f64();
    if !(0.0..END_OF_DATES).contains(&days) {
        return number(days, NumberStyle::default());
    }
    if date.is_duration() || days < 1.0 {
        let seconds = (days * SECONDS_A_DAY).round() as u64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
    iso_date(&format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"))
}

/// Writes `2023-07-16T09:30:00` with a space, and without a time of midnight.
pub(super) fn iso_date(date: &str) -> String {
    date.trim_end_matches("T00:00:00").replace('T', " ")
}

/// Writes `PT09H30M00S` as a clock does.
pub(super) fn iso_duration(duration: &str) -> String {
    match duration.strip_prefix("PT").filter(|time| time.contains('H') && time.contains('M')) {
        Some(time) => time.trim_end_matches('S').replace(['H', 'M'], ":"),
        None => duration.to_owned(),
    }
}

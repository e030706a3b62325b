//! The predicted time of a proof.

use crate::prove::Estimate;
use crate::report::{counted, grouped};

const UNITS: [(f64, &str); 2] = [(3600.0, "hours"), (60.0, "minutes")];

pub fn text(Estimate { seconds, error, parts, samples }: &Estimate) -> String {
    let (length, unit) =
        UNITS.into_iter().find(|(length, _)| *seconds >= 2.0 * length).unwrap_or((1.0, "seconds"));
    let shown = |time: f64| match seconds / length < 20.0 {
        true => format!("{:.1}", time / length),
        false => grouped((time / length).round() as u64),
    };
    format!(
        "About {} {unit} on one core, give or take {}, from {} of {}\n",
        shown(*seconds),
        shown(*error),
        grouped(samples.len() as u64),
        counted(*parts, "part")
    )
}

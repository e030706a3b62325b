//! The predicted time of a proof.

use super::Format;
use super::json::{push_array, push_string};
use crate::prove::{Estimate, Sample};

/// One row, or one line of JSON that also has each sample. Linear in those.
pub fn estimate(format: Format, estimate: &Estimate) -> String {
    let Estimate { seconds, error, parts, samples } = estimate;
    let sampled = samples.len();
    match format {
        Format::Plain => format!("{seconds:.3}\t{error:.3}\t{sampled}\t{parts}\n"),
        Format::Csv => {
            format!("seconds,error,sampled,parts\n{seconds:.3},{error:.3},{sampled},{parts}\n")
        }
        Format::Json => {
            let mut out = format!(
                "{{\"seconds\":{seconds:.3},\"error\":{error:.3},\"sampled\":{sampled},\"parts\":{parts},\"samples\":"
            );
            push_array(samples, &mut out, push_sample);
            out + "}\n"
        }
    }
}

fn push_sample(Sample { part, letters, seconds }: &Sample, out: &mut String) {
    out.push_str(&format!("{{\"part\":{part},\"seconds\":{seconds:.6},\"letters\":"));
    push_array(letters, out, |tiles, out| {
        push_array(tiles, out, |tile, out| push_string(tile, out))
    });
    out.push('}');
}

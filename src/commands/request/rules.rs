//! The forms in which rules are given.

use super::given::{Given, Value, is_attachment};
use super::inputs::Input;
use super::spec::Kind;
use crate::Rules;
use crate::commands::fault::{Fault, Result};
use crate::commands::front_end::FrontEnd;

pub(in crate::commands) enum RulesInput {
    Read(Rules),
    File(Input),
}

impl Value for RulesInput {
    const WANTED: &str = "the name of a game, or rules as a TOML file, its text or its keys";
    const KIND: Kind = Kind::Rules;

    fn choices() -> Vec<&'static str> {
        Rules::names().collect()
    }

    fn read(given: Given) -> Result<Self> {
        let json = given.json;
        if is_attachment(json) {
            return Input::read(given).map(Self::File);
        }
        if json.get().starts_with('{') {
            return Rules::from_json(json.get()).map(Self::Read).map_err(given.blame());
        }
        let text: String = given.shaped()?;
        let is_toml = text.trim().is_empty() || text.contains(['=', '\n', '#', '[']);
        let rules = match given.front_end {
            FrontEnd::Program => text.parse(),
            _ if is_toml && !names_a_file(&text) => Rules::from_toml(&text),
            // As for a dictionary, only Python has files to open.
            FrontEnd::Python if names_a_file(&text) => {
                return Ok(Self::File(Input::Path(text.into())));
            }
            _ if names_a_file(&text) => {
                let text = format!("{text:?} looks like the name of a file; give its bytes");
                return Err(Fault::of_option(given.option, text));
            }
            _ => text.parse(),
        };
        rules.map(Self::Read).map_err(given.blame())
    }
}

fn names_a_file(text: &str) -> bool {
    let ending = text.rsplit_once('.').map(|(_, ending)| ending);
    ending.is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) && !text.contains('\n')
}

//! Turns each `<code>/language.toml`, and the files beside it, into rows of the tables in `src/lib.rs`.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use serde::Deserialize;

/// A `language.toml`. `README.md` describes its keys.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct Manifest {
    name: String,
    native_name: Option<String>,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    variants: Vec<String>,
    #[serde(default)]
    folding: Vec<String>,
    #[serde(default)]
    format_1_folding: Vec<String>,
    #[serde(default)]
    capitalises_nouns: bool,
    suggested_by: Option<SuggestedBy>,
    letter_weights: Option<String>,
    common_letter_weights: Option<String>,
    credit: Option<String>,
    #[serde(default)]
    dice: Vec<DiceEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct SuggestedBy {
    letters: String,
    per_thousand: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DiceEntry {
    name: String,
    #[serde(default)]
    usual: bool,
    faces: String,
}

/// The Rust source of each table's rows, by the table's name.
type TableRows = BTreeMap<&'static str, Vec<String>>;

const TABLES: [&str; 8] = [
    "languages",
    "signs",
    "word_lists",
    "rude_lists",
    "dice",
    "letter_weights",
    "phrases",
    "credits",
];

fn main() {
    let mut tables = TableRows::from(TABLES.map(|name| (name, Vec::new())));
    for code in codes() {
        if let Err(fault) = add_language(&code, &mut tables) {
            panic!("dictionaries/{code}/language.toml: {fault}");
        }
    }
    let folder = env::var("OUT_DIR").expect("Cargo sets it");
    for (name, rows) in tables {
        let path = Path::new(&folder).join(format!("{name}.rs"));
        fs::write(path, format!("&[{}]", rows.join(",\n"))).expect("the folder is writable");
    }
}

/// The folders that have a manifest: English, and then the others in alphabetical order.
fn codes() -> Vec<String> {
    let entries = fs::read_dir(".").expect("the crate's folder is readable").flatten();
    let folders = entries.filter(|entry| entry.path().join("language.toml").exists());
    let mut codes = Vec::from_iter(folders.map(|entry| entry.file_name().display().to_string()));
    codes.sort_by_key(|code| (code != "en", code.clone()));
    codes
}

fn add_language(code: &str, tables: &mut TableRows) -> Result<(), Box<dyn std::error::Error>> {
    if !(2..=3).contains(&code.len()) || !code.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Err("name the folder with an ISO 639 code, of two or three small letters".into());
    }
    let manifest: Manifest = toml::from_str(&fs::read_to_string(format!("{code}/language.toml"))?)
        .map_err(|error| error.to_string())?;
    let Manifest { name, aliases, variants, capitalises_nouns, .. } = &manifest;
    let mut add = |table, row| tables.get_mut(table).expect("it is one of TABLES").push(row);
    let has = |file: &str| Path::new(code).join(file).exists();
    let text = |file: &str| format!("text!(\"{code}/{file}\")");

    let folding = lines(&manifest.folding);
    let format_1_folding = lines(&manifest.format_1_folding);
    add(
        "languages",
        format!(
            "LanguageProfile {{ code: {code:?}, aliases: &{aliases:?}, folding: {folding:?}, \
         format_1_folding: {format_1_folding:?}, capitalises_nouns: {capitalises_nouns} }}"
        ),
    );
    if let Some(SuggestedBy { letters, per_thousand }) = &manifest.suggested_by {
        add(
            "signs",
            format!(
                "LanguageSign {{ code: {code:?}, name: {name:?}, letters: {letters:?}, \
             per_thousand: {per_thousand} }}"
            ),
        );
    }
    for DiceEntry { name, usual, faces } in &manifest.dice {
        add(
            "dice",
            format!(
                "NamedDice {{ code: {code:?}, name: {name:?}, is_usual: {usual}, faces: {faces:?} }}"
            ),
        );
    }
    if let Some(weights) = &manifest.letter_weights {
        let common_weights = manifest.common_letter_weights.as_ref().unwrap_or(weights);
        add("letter_weights", weight_table(code, weights)?);
        add("letter_weights", weight_table(&format!("{code}-common"), common_weights)?);
    }
    if has("phrases.ftl") {
        add("phrases", format!("({code:?}, {})", text("phrases.ftl")));
    }

    let needs = [manifest.native_name.is_some(), manifest.credit.is_some(), has("common.glx")];
    if has("words.glx") && needs.contains(&false) {
        return Err("beside words.glx, a language needs native-name, credit and common.glx".into());
    }
    if code != "en" && env::var_os("CARGO_FEATURE_LANGUAGES").is_none() {
        return Ok(());
    }
    if has("words.glx") {
        add(
            "word_lists",
            format!(
                "[({code:?}, data!(\"{code}/words.glx\")), (\"{code}-common\", data!(\"{code}/common.glx\"))]"
            ),
        );
    }
    if has("family-safe.txt") {
        let family_safe = text("family-safe.txt");
        let for_children = match has("for-children.txt") {
            true => format!("Some({})", text("for-children.txt")),
            false => "None".to_owned(),
        };
        add(
            "rude_lists",
            format!(
                "RudeLists {{ code: {code:?}, variants: &{variants:?}, family_safe: {family_safe}, \
             for_children: {for_children} }}"
            ),
        );
    }
    if let Some(credit) = &manifest.credit {
        add("credits", format!("({credit:?}, {})", text("LICENCE.txt")));
    }
    Ok(())
}

/// The form in which a dictionary's file stores a folding.
fn lines(rules: &[String]) -> String {
    rules.iter().flat_map(|rule| [rule, "\n"]).collect()
}

fn weight_table(dictionary: &str, weights: &str) -> Result<String, String> {
    let parse = |entry| {
        let (letter, weight) = str::split_once(entry, ':')?;
        Some((letter, weight.parse::<usize>().ok()?))
    };
    let weights: Option<Vec<_>> = weights.split_whitespace().map(parse).collect();
    let weights = weights.ok_or("write each letter and its weight as in e:120")?;
    Ok(format!("({dictionary:?}, &{weights:?})"))
}

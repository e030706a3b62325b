//! The acceptance cases in `tests/cases`, a JSON object a line.
//!
//! `$DATA` in an argument is a folder of outside test data, named by `GRIDLEX_DATA`: ENABLE2K and
//! YAWL under `wordlists`, and Princeton's boards under `cases/princeton`.

use serde_json::{Value, json};

use crate::{Folder, PROGRAM, finish};

fn observed(field: &str, out: &str) -> Value {
    let object = || serde_json::from_str::<Value>(out).unwrap();
    let pairs = |list: &str, key: &str, value: &str| {
        let items = object()[list].as_array().unwrap().clone();
        let present = items.into_iter().filter(|item| !item[value].is_null());
        Value::Object(
            present
                .map(|item| (item[key].as_str().unwrap().to_owned(), item[value].clone()))
                .collect(),
        )
    };
    match field {
        "stdout" => json!(out),
        "words" | "order" => {
            object()["words"].as_array().unwrap().iter().map(|word| word["word"].clone()).collect()
        }
        "clues" => pairs("words", "word", "clue"),
        "spellings" => pairs("words", "word", "spellings"),
        "players" => pairs("players", "name", "score"),
        "verdicts" => out
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone())
            .collect(),
        "lines" => out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect(),
        _ => object()[field].clone(),
    }
}

fn pieces(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|piece| piece.as_str().unwrap())
}

fn check(case: &Value, data: &str) {
    let folder = Folder::new();
    let name = &case["name"];
    for (file, body) in case["files"].as_object().into_iter().flatten() {
        let from_hex = |hex: &str| {
            (0..hex.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
                .collect()
        };
        folder.write(
            file,
            body.as_str().map_or_else(|| from_hex(body["hex"].as_str().unwrap()), Vec::from),
        );
    }
    let arguments = case["args"]
        .as_array()
        .unwrap()
        .iter()
        .map(|argument| argument.as_str().unwrap().replace("$DATA", data));
    let run = finish(folder.program(PROGRAM).args(arguments), case["stdin"].as_str().unwrap_or(""));
    assert_eq!(
        i64::from(run.status),
        case["expect"]["exit"].as_i64().unwrap_or(0),
        "{name}: {}",
        run.err
    );
    for (field, wanted) in case["expect"].as_object().unwrap() {
        match field.as_str() {
            "exit" => {}
            "stdout_has" | "stderr_has" => {
                let stream = if field == "stdout_has" { &run.out } else { &run.err };
                assert!(pieces(wanted).all(|piece| stream.contains(piece)), "{name}: {stream}");
            }
            "unsaid" => {
                let said = format!("{}{}", run.out, run.err).to_lowercase();
                assert!(!pieces(wanted).any(|piece| said.contains(piece)), "{name}: {said}");
            }
            "written" => {
                for (file, text) in wanted.as_object().unwrap() {
                    assert_eq!(folder.read(file), text.as_str().unwrap().as_bytes(), "{name}");
                }
            }
            "lines" => {
                let mut lines = observed(field, &run.out);
                // A case names only the fields that it is about.
                for (line, wanted) in
                    lines.as_array_mut().unwrap().iter_mut().zip(wanted.as_array().unwrap())
                {
                    line.as_object_mut().unwrap().retain(|key, _| wanted.get(key).is_some());
                }
                assert_eq!(&lines, wanted, "{name}");
            }
            _ => assert_eq!(&observed(field, &run.out), wanted, "{name}"),
        }
    }
}

fn check_all(data: Option<&str>) -> usize {
    let files: Vec<_> = std::fs::read_dir("tests/cases")
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    let lines = files
        .iter()
        .flat_map(|file| file.lines())
        .filter(|line| line.contains("$DATA") == data.is_some());
    lines.map(|line| check(&serde_json::from_str(line).unwrap(), data.unwrap_or(""))).count()
}

#[test]
fn self_contained_cases() {
    assert!(check_all(None) > 50);
}

#[test]
#[ignore = "needs outside word lists and boards in GRIDLEX_DATA"]
fn published_scores() {
    assert!(check_all(Some(&std::env::var("GRIDLEX_DATA").unwrap())) > 20);
}

#[test]
#[ignore = "needs ENABLE2K in GRIDLEX_DATA"]
fn the_published_proof_of_3x3() {
    let words = std::env::var("GRIDLEX_DATA").unwrap() + "/wordlists/enable2k.txt";
    let run = Folder::new().run(&format!("prove --size 3x3 --at-least 500 -d {words}"));
    assert_eq!(
        (run.out.lines().count(), run.out.lines().next()),
        (42, Some("des/lat/per\t267\t545"))
    );
}

#[test]
#[ignore = "needs Exercism's cases in GRIDLEX_DATA"]
fn exercisms_word_searches() {
    let file = std::env::var("GRIDLEX_DATA").unwrap() + "/cases/exercism/word-search.json";
    let exercise: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let folder = Folder::new();
    let cases = exercise["cases"].as_array().unwrap();
    assert!(cases.len() > 20);
    for case in cases {
        let input = &case["input"];
        folder.write("case.json", input.to_string());
        folder.write("grid.txt", Vec::from_iter(pieces(&input["grid"])).join("\n"));
        let words = Vec::from_iter(pieces(&input["wordsToSearchFor"])).join(" ");
        for arguments in ["case.json".to_owned(), format!("grid.txt {words}")] {
            let run = folder.run(&format!("find {arguments} --format json"));
            let answer: Value = serde_json::from_str(&run.out).unwrap();
            let place = |cell: &Value| {
                let [row, column] = [0, 1].map(|axis| cell[axis].as_u64().unwrap() + 1);
                json!({ "row": row, "column": column })
            };
            let ends = |entry: &Value| {
                let [path] = &entry["paths"].as_array().unwrap()[..] else { panic!("{entry}") };
                let path = path.as_array().unwrap();
                let ends = json!({ "start": place(&path[0]), "end": place(&path[path.len() - 1]) });
                (entry["text"].as_str().unwrap().to_owned(), ends)
            };
            let found = answer["words"].as_array().unwrap().iter().map(ends);
            let missing = pieces(&answer["missing"]).map(|word| (word.to_owned(), Value::Null));
            let all = Value::Object(found.chain(missing).collect());
            assert_eq!(all, case["expected"], "{}", case["description"]);
        }
    }
}

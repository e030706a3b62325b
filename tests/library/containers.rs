//! Input from gzip files, archives and workbooks.

use std::io::{self, Cursor, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use gridlex::{
    BoardParser, Dictionary, ErrorKind, Language, ListOptions, Round, Rules, TextReader,
};
use proptest::prelude::*;

use crate::{board, common, seeded};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, name, *bytes).unwrap();
    }
    builder.into_inner().unwrap()
}

type Packer = fn(&[(&str, &[u8])]) -> Vec<u8>;
const ARCHIVES: [Packer; 3] = [zip, tar, |files| gzip(&tar(files))];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/containers/{name}")).unwrap()
}

fn words(file: impl Read + Send, parts: &[&str]) -> gridlex::Result<String> {
    let mut options = ListOptions::default();
    options.parts = parts.iter().map(|&part| part.to_owned()).collect();
    Ok(Dictionary::read("file", file, &options)?.words()?.collect::<Vec<_>>().join(" "))
}

#[test]
fn each_kind_of_workbook_is_a_table() {
    for name in ["words.xls", "words.ods", "sheets.xlsx"] {
        assert_eq!(words(&fixture(name)[..], &["words"]).unwrap(), "act cat true", "{name}");
    }
    let error = words(&fixture("sheets.xlsx")[..], &[]).unwrap_err().to_string();
    assert!(error.contains("3 sheets: \"Words\", \"Board\" and \"Round\""), "{error}");
}

#[test]
fn a_sheet_may_hold_a_board_or_a_round() {
    let sheet =
        |name| TextReader::open("tests/fixtures/containers/sheets.xlsx").unwrap().part(name);
    let read = BoardParser::new(Language::ENGLISH, &Rules::classic()).read(sheet("Board")).unwrap();
    assert_eq!(read, board("ca./ts[qu]"));
    let mut round = Round::new();
    round.read_only_file("sheets", sheet("Round")).unwrap();
    let tally = round.tally(&common(), Rules::classic(), &read).unwrap();
    let scores: Vec<_> =
        tally.players().iter().map(|player| (player.name.as_str(), player.score)).collect();
    assert_eq!(scores, [("Ann", 2), ("Bob", 1)]);
}

#[test]
fn an_archive_gives_the_file_that_is_meant() {
    let stems = &b"1\ncat/S"[..];
    let affixes = &b"SFX S Y 1\nSFX S 0 s ."[..];
    let long_list = "cat\n".repeat(30);
    let long_script = format!("module.exports = [{}];", "'cat',".repeat(30));
    let long_name = format!("{}/w.txt", "folder".repeat(30));
    let npm = |list| {
        let about = ["package/package.json", "package/index.d.ts", "package/license"];
        let about = about.map(|name| (name, &b"{}"[..]));
        [&about[..], &[("package/cli.js", b"run();"), ("package/test.js", &[b';'; 200]), list]]
            .concat()
    };
    for (files, wanted) in [
        (
            vec![
                ("d/README.md", &b"Read me"[..]),
                ("__MACOSX/d/._w.csv", b"\0"),
                ("d/._w.csv", b"\0"),
                ("d/w.csv", b"word\ncat\n"),
            ],
            "cat",
        ),
        (vec![(&long_name, b"cat")], "cat"),
        (vec![("description.xml", b"<x/>"), ("en.dic", stems), ("en.aff", affixes)], "cat cats"),
        (vec![("D/EN.DIC", stems), ("D/en.Aff", affixes), ("old/en.aff", b"")], "cat cats"),
        (vec![("stems/EN.DIC", stems), ("rules/EN.AFF", affixes)], "cat cats"),
        (npm(("package/words.txt", long_list.as_bytes())), "cat"),
        (npm(("package/index.js", long_script.as_bytes())), "cat"),
    ] {
        for pack in ARCHIVES {
            assert_eq!(words(&pack(&files)[..], &[]).unwrap(), wanted, "{}", files[0].0);
        }
    }
}

#[test]
fn of_several_files_one_must_be_picked() {
    for pack in ARCHIVES {
        let nested = pack(&[("a.txt", b"dog"), ("lists/b.xlsx", &fixture("sheets.xlsx"))]);
        assert_eq!(words(&nested[..], &["B.xlsx", "Words"]).unwrap(), "act cat true");
        let error = words(&nested[..], &[]).unwrap_err().to_string();
        assert!(error.contains("2 files: \"a.txt\" and \"lists/b.xlsx\""), "{error}");
    }
}

#[test]
fn a_tar_archive_gives_the_last_copy_of_a_file_whole_or_not_at_all() {
    let archive = tar(&[("w.txt", b"dog"), ("w.txt", b"cat\nact")]);
    let (start, rest) = archive.split_at(3);
    assert_eq!(words(start.chain(rest), &[]).unwrap(), "act cat");
    let error = words(&archive[..3 * 512 + 3], &[]).unwrap_err().to_string();
    assert!(error.contains("cut short"), "{error}");
}

#[test]
fn the_limits_apply_to_what_comes_out() {
    /// One gzip member after another, for ever.
    struct Endless(Cursor<Vec<u8>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
            self.0.read(buffer)
        }
    }
    let endless = Endless(Cursor::new(gzip(&[b'a'; 1 << 20])));
    assert_eq!(words(endless, &[]).unwrap_err().kind(), ErrorKind::Limit);
    let deep = (0..9).fold(b"cat".to_vec(), |bytes, _| gzip(&bytes));
    assert_eq!(words(&deep[..], &[]).unwrap_err().kind(), ErrorKind::Limit);
    let mut huge = zip(&[("w.txt", b"cat")]);
    let directory = huge.windows(4).position(|magic| magic == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(2u32 << 30).to_le_bytes());
    assert_eq!(words(&huge[..], &[]).unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_packed_list_reads_whole_or_not_at_all(list in prop::collection::btree_set("[a-z]{2,9}", 2..40), cut in 4..40usize) {
        let list = Vec::from_iter(list);
        let text = list.join("\n");
        for packed in [gzip(text.as_bytes()), gzip(&tar(&[("w.txt", text.as_bytes())])), zip(&[("w.txt", text.as_bytes())]), zip(&[("w.gz", &gzip(text.as_bytes()))])] {
            prop_assert_eq!(words(&packed[..], &[]).unwrap(), list.join(" "));
            prop_assert!(words(&packed[..cut.min(packed.len() - 1)], &[]).is_err());
        }
    }
}

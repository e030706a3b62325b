//! Triage, where a case's text cannot show the result.

use crate::Folder;

#[test]
fn a_workbook_holds_every_cell_as_it_came() {
    let folder = Folder::new();
    folder.write("s.csv", "id,word,note\n007,zebra,=1+1\n1/2,zebrx,<a> & _x0041_\n");
    assert_eq!(folder.run("dict check --words s.csv --keep-columns -o out.XLSX").status, 1);
    assert_eq!(
        folder.run("dict check --words out.XLSX --keep-columns").out,
        "id\tword\tnote\tverdict\tverdict_2\n\
         007\tzebra\t=1+1\tvalid\tvalid\n\
         1/2\tzebrx\t<a> & _x0041_\tnot-a-word\tnot-a-word\n"
    );
}

#[test]
fn any_check_can_be_a_workbook() {
    let folder = Folder::new();
    folder.write("words.txt", "cat\ncat\n").write("paths.txt", "A1 B1 A2\nA1 B1 A2\n");
    let ways = [
        "cat cat",
        "--words words.txt",
        "--as-paths --words paths.txt",
        "--path A1,B1,A2 --path A1,B1,A2",
    ];
    for guesses in ways {
        assert_eq!(folder.run(&format!("check ca/ts {guesses} -o out.xlsx")).status, 1);
        assert_eq!(
            folder.run("dict check --words out.xlsx --column guess --keep-columns").out,
            "guess\tverdict\tscore\tpath\tverdict_2\n\
             cat\tvalid\t1\tA1 B1 A2\tvalid\n\
             cat\tduplicate\t0\tA1 B1 A2\tvalid\n"
        );
    }
}

#[test]
fn a_cell_that_excel_cannot_hold_leaves_no_workbook() {
    let folder = Folder::new();
    folder.write("s.csv", format!("word,note\nzebra,{}\n", "a ".repeat(20_000)));
    let run = folder.run("dict check --words s.csv --keep-columns -o out.xlsx");
    assert!(run.status == 2 && run.err.contains("B2"), "{run:?}");
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn beside_a_word_list_errors_name_the_option_for_the_guesses() {
    let folder = Folder::new();
    folder.write("w.txt", "cat\n").write("s.csv", "cat,lion\nact,mole\ndog,frog\n");
    let run = folder.run("dict check --words s.csv -d w.txt --words-column 9");
    assert!(run.status == 2 && !run.err.contains("--column"), "{run:?}");
}

#[test]
fn text_shows_every_remark() {
    let folder = Folder::new();
    folder.write("w.txt", "cat\ncart\n").write("s.csv", "id,word\n1,cat\n22,crat\n3,crat\n");
    let command = "dict check --words s.csv -d w.txt --suggest --flags --format text";
    assert_eq!(
        folder.run(&format!("{command} --unique")).out,
        "✗         2× crat           not in the dictionary  (perhaps cart, cat)\n\
         ✓         1× cat            valid  [familiar]\n"
    );
    assert_eq!(
        Vec::from_iter(folder.run(&format!("{command} --keep-columns")).out.lines().take(3)),
        [
            "  id  word  verdict       suggestions   flags",
            "✓ 1   cat   valid                       familiar",
            "✗ 22  crat  not-a-word    cart cat",
        ]
    );
}

//! Real Hunspell dictionaries, against `hunspell` itself.

use crate::{Folder, finish};

/// Counts the `words` that `hunspell` refuses as they are, capitalised and in capitals.
const REFUSED: &str = "refuse() { hunspell -i utf-8 -d $DICTIONARY -l; }; \
                       refuse < words | sed 's/./\\u&/' | refuse | sed 's/.*/\\U&/' | refuse | wc -l";

#[test]
#[ignore = "needs Debian's hunspell, hunspell-en-us and hunspell-es"]
fn hunspell_and_gridlex_accept_the_same_words() {
    for (name, language) in [("en_US", "en"), ("es_ES", "es")] {
        let folder = Folder::new();
        let run = |script: &str| {
            let mut shell = folder.shell(script);
            let run = finish(
                shell
                    .env("DICTIONARY", format!("/usr/share/hunspell/{name}"))
                    .env("LC_ALL", "C.UTF-8"),
                "",
            );
            run.out.trim().parse::<f64>().unwrap_or_else(|_| panic!("{script}: {run:?}"))
        };
        let ours = run(&format!(
            "gridlex dict build $DICTIONARY.dic --lang {language} -o d.glx && \
             gridlex dict list -d d.glx --spellings | awk 'NR % 23 == 0' | tee words | wc -l"
        ));
        assert!(ours > 2_000.0 && run(REFUSED) < ours / 100.0, "{name}");
        // Our words with other endings are a fair source of words that we might lack.
        let theirs =
            run("for end in s es ed ing a o n; do sed \"s/.$/$end/; p; s/$/s/\" words; done \
                          | hunspell -i utf-8 -d $DICTIONARY -G | tee accepted | wc -l");
        let lacking = run("gridlex dict check -d d.glx < accepted | grep -c not-a-word");
        assert!(theirs > 2_000.0 && lacking < theirs / 100.0, "{name}: {lacking} of {theirs}");
    }
}

#[test]
#[ignore = "needs Debian's hunspell, hunspell-he and hunspell-ko"]
fn a_language_with_too_many_forms_gives_its_stems() {
    for (name, language, word) in [("he_IL", "he", "ילדים"), ("ko", "ko", "사람")] {
        let folder = Folder::new();
        let run = |script: &str| {
            let mut shell = folder.shell(script);
            shell.env("DICTIONARY", format!("/usr/share/hunspell/{name}")).env("LC_ALL", "C.UTF-8");
            finish(&mut shell, "").out
        };
        let build = format!("gridlex dict build $DICTIONARY.dic --lang {language} -o d.glx");
        let refusal = run(&format!("{build} 2>&1"));
        assert!(
            refusal.contains("past the limit") && refusal.contains("--read-as stems"),
            "{refusal}"
        );
        let verdict =
            run(&format!("{build} --read-as stems && gridlex dict check -d d.glx {word}"));
        assert_eq!(verdict, format!("{word}\tvalid\n"));
        let sample =
            "gridlex dict list -d d.glx --spellings | awk 'NR % 97 == 0' | tee words | wc -l";
        let ours: usize = run(sample).trim().parse().unwrap();
        let refused = run("hunspell -i utf-8 -d $DICTIONARY -l < words").lines().count();
        assert!(ours > 400 && refused * 100 < ours, "{name}: {refused} of {ours}");
    }
}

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

//! Books: the lists of a file, their titles, and the pages that refer to one another.

use gridlex::{
    Book, Detail, ErrorKind, Key, KeyFormat, KeyOptions, ListOptions, Pages, Puzzle, TextReader,
    WorksheetOptions, report,
};

use crate::paper::pages_of;
use crate::told;

pub fn book_of(files: &[(&str, &str)], options: &ListOptions) -> Book {
    let mut book = Book::default();
    for (name, text) in files {
        book.add_lists(TextReader::new(*name, text.as_bytes()), options);
    }
    book
}

fn puzzles(files: &[(&str, &str)]) -> gridlex::Result<Vec<Puzzle>> {
    book_of(files, &ListOptions::default()).puzzles(&WorksheetOptions::default(), 1, 0..1)
}

/// As `Pets: cat,dog; Fruit: fig,plum`.
pub fn summary(puzzles: &[Puzzle]) -> String {
    let list = |puzzle: &Puzzle| {
        let words = Vec::from_iter(puzzle.words().iter().map(|word| word.text.as_str()));
        format!("{}: {}", puzzle.title().unwrap_or("-"), words.join(","))
    };
    Vec::from_iter(puzzles.iter().map(list)).join("; ")
}

#[test]
fn each_way_of_saving_lists_gives_the_same_book() {
    let files = [
        ("a.md", "# Pets\n- cat\n- dog\n- guinea pig\n\n# Fruit\n- fig\n- plum\n- pear\n"),
        ("a.md", "# Term\n\n## Pets\ncat, dog, guinea pig\n\n## Fruit\n1. fig\n2. plum\n3. pear\n"),
        (
            "a.md",
            "## Pets\n\nThese are the animals that we keep at\nhome\n\n1. cat\n2. dog\n3. guinea pig\n## Fruit\n1. fig\n2. plum\n3. pear",
        ),
        (
            "a.md",
            "## Pets\n**Easy**\n- cat\n- dog\n\n**Challenge**\n- guinea pig\n## Fruit\n- fig\n- plum\n- pear\n",
        ),
        (
            "a.md",
            "## Pets\n### Words\ncat\ndog\nguinea pig\n## Fruit\n### Words\nfig\nplum\npear\n",
        ),
        (
            "a.md",
            "## Pets\n| Word | Category |\n|---|---|\n| cat | x |\n| dog | y |\n| guinea pig | x |\n## Fruit\nfig, plum, pear\n",
        ),
        ("a.md", "# Pets\ncat,dog,guinea pig\n# Fruit\nfig - soft\nplum - purple\npear - green\n"),
        ("a.txt", "Pets:\ncat\ndog\nguinea pig\n\nFruit:\nfig\nplum\npear\n"),
        ("a.txt", "Pets: cat, dog, guinea pig\r\nFruit: fig, plum, pear\r\n"),
        ("a.txt", "Pets\n====\ncat\ndog\nguinea pig\n\nFruit\n=====\nfig\nplum\npear\n"),
        (
            "a.csv",
            "title,word\nPets,cat\nPets,dog\nPets,guinea pig\nFruit,fig\nFruit,plum\nFruit,pear\n",
        ),
        (
            "a.csv",
            "Word;Title\ncat;Pets\nfig;Fruit\ndog;Pets\nplum;Fruit\nguinea pig;Pets\npear;Fruit\n",
        ),
        (
            "a.csv",
            "\u{FEFF}Theme,Word,Clue\nPets,cat,it purrs\n,dog,it barks\n,guinea pig,it squeaks\nFruit,fig,soft\n,plum,purple\n,pear,green\n",
        ),
        ("a.csv", "title,words\nPets,\"cat, dog, guinea pig\"\nFruit,\"fig, plum, pear\"\n"),
        ("a.csv", "Title,Word 1,Word 2,Word 3\nPets,cat,dog,guinea pig\nFruit,fig,plum,pear\n"),
        ("a.csv", "Pets,cat,dog,guinea pig\nFruit,fig,plum,pear\n"),
        ("a.csv", "Pets,Fruit\ncat,fig\ndog,plum\nguinea pig,pear\n"),
        (
            "a.csv",
            "Theme,Focus,Words\nPets,short a,\"cat, dog, guinea pig\"\nFruit,short i,\"fig, plum, pear\"\n",
        ),
        (
            "a.txt",
            "P3 - Term 3\n# Spellings\n## Pets\ncat, dog, guinea pig\n## Fruit\nfig, plum, pear\n",
        ),
        (
            "a.md",
            "## Pets\n- cat\n- dog\n- guinea pig\n## Fruit\n- fig\n- plum\n- pear\n## Tips\n- 3-letter words first\n- Simple sight words\n",
        ),
        (
            "a.md",
            "## Pets\n\nRound 1 words. They are easy to spell.\n\n| Word | Type |\n|---|---|\n| cat | x |\n| dog | y |\n| guinea pig | x |\n## Fruit\nfig, plum, pear\n",
        ),
        (
            "a.json",
            r#"[{"categoria": "Pets", "letras": ["C", "A"], "palabras": ["cat", "dog", "guinea pig"]},
                {"categoria": "Fruit", "letras": ["F", "I"], "palabras": ["fig", "plum", "pear"]}]"#,
        ),
        (
            "a.csv",
            "title,word\nPets,cat\nPETS,dog\nPets.,guinea pig\nFruit,fig\nfruit,plum\nＦruit,pear\n",
        ),
        ("a.tsv", "Pets\tcat\nPets\tdog\nPets\tguinea pig\nFruit\tfig\nFruit\tplum\nFruit\tpear\n"),
        ("a.json", r#"{"Pets": ["cat", "dog", "guinea pig"], "Fruit": ["fig", "plum", "pear"]}"#),
        (
            "a.json",
            r#"[{"title": "Pets", "words": ["cat", "dog", "guinea pig"]}, {"title": "Fruit", "words": ["fig", "plum", "pear"]}]"#,
        ),
        (
            "a.js",
            "export const lists = {\n  Pets: ['cat', 'dog', 'guinea pig'],\n  Fruit: ['fig', 'plum', 'pear'],\n};",
        ),
    ];
    let apart =
        puzzles(&[("lists/Pets.txt", "cat\ndog\nguinea pig\n"), ("Fruit.txt", "fig, plum, pear")])
            .unwrap();
    assert_eq!(summary(&apart), "Pets: cat,dog,guinea pig; Fruit: fig,plum,pear");
    let wrong = files.into_iter().filter_map(|file| {
        let read = puzzles(&[file]).map_or_else(|error| error.to_string(), |set| summary(&set));
        (read != summary(&apart)).then(|| format!("{:?} gives {read}", file.1))
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
}

#[test]
fn titles_are_told_apart_by_what_stands_above_them() {
    let weeks = "## Week 1\ncat, dog, hen\n## Week 2\nfig, plum, pear\n";
    let titles = |files: &[(&str, &str)]| {
        Vec::from_iter(puzzles(files).unwrap().iter().map(|it| it.title().unwrap())).join("; ")
    };
    let terms = format!("# Autumn\n{weeks}# Spring\n## Week 1\nred, blue, green\n");
    assert_eq!(titles(&[("a.md", &terms)]), "Autumn – Week 1; Autumn – Week 2; Spring – Week 1");
    assert_eq!(
        titles(&[("year_1.md", weeks), ("year_2.md", weeks)]),
        "year 1 – Week 1; year 1 – Week 2; year 2 – Week 1; year 2 – Week 2"
    );
    assert_eq!(
        titles(&[("a.md", "# Review\ncat, dog, hen\n# Review\nfig, plum, pear\n")]),
        "Review (1); Review (2)"
    );
    assert_eq!(titles(&[("a.csv", "week,word\n1,cat\n1,dog\n2,fig\n2,plum\n")]), "Week 1; Week 2");
    assert_eq!(
        titles(&[("a.csv", "grade,week,word\n1,1,cat\n2,1,fig\n2,2,red\n")]),
        "Grade 1 – Week 1; Grade 2 – Week 1; Grade 2 – Week 2"
    );
    assert_eq!(
        titles(&[("a.json", r#"[{"word": "cat", "week": 1}, {"word": "fig", "week": 2}]"#)]),
        "Week 1; Week 2"
    );
    assert_eq!(titles(&[("a.txt", "Week 7\ncat\ndog\nhen\nChallenge words:\nzebra\n")]), "Week 7");

    let book = |text: &str| book_of(&[("a.md", text)], &ListOptions::default());
    assert_eq!(book(&format!("# Year 3\n{weeks}")).title(), Some("Year 3"));
    assert_eq!(book(&terms).title(), None);
    let notes = told(book(&format!("{weeks}## Week 3\n## Week 4\nred, blue, green\n")).messages());
    assert_eq!(notes, "a.md: line 5: \"Week 3\" has no words under it, and so no puzzle");
}

#[test]
fn lists_in_json_keep_their_names_however_they_are_chosen() {
    let lettered = r#"{"test": ["cat", "dog"], "e": ["hen", "owl"], "f": ["fig", "plum"]}"#;
    assert_eq!(
        summary(&puzzles(&[("a.json", lettered)]).unwrap()),
        "test: cat,dog; e: hen,owl; f: fig,plum"
    );
    let text = r#"{"Pets": {"words": ["cat", "dog"], "bonus": ["gerbil", "rabbit"]},
        "Fruit": {"words": ["fig", "plum"], "bonus": ["quince", "mango"]}}"#;
    let mut options = ListOptions::default();
    options.parts = vec!["words".to_owned()];
    let set = book_of(&[("a.json", text)], &options).puzzles(&WorksheetOptions::default(), 1, 0..1);
    assert_eq!(summary(&set.unwrap()), "Pets: cat,dog; Fruit: fig,plum");
    let said = r#"[{"week": 1, "words": [{"w": "go", "s": "We go out."}, {"w": "see", "s": "I see it."}]}]"#;
    assert_eq!(summary(&puzzles(&[("a.json", said)]).unwrap()), "week 1: go,see");
}

#[test]
fn changing_one_list_changes_only_its_puzzle() {
    let lines = |text: &str| {
        Vec::from_iter(puzzles(&[("a.txt", text)]).unwrap().iter().map(report::puzzle))
    };
    let before =
        lines("Pets: cat, dog, hamster\nFruit: fig, plum, pear\nPets: cat, dog, hamster\n");
    let after = lines(
        "Sky: sun, moon, comet\nPets: cat, dog, hamster\nFruit: fig, pomegranate, pear\nPets: cat, dog, hamster\n",
    );
    assert_eq!([&before[0], &before[2]], [&after[1], &after[3]]);
    assert_ne!(before[1], after[2]);
    assert_ne!(before[0], before[2]);
}

#[test]
fn one_error_names_every_list_that_fails() {
    let lists =
        "# Long\ncat, hippopotamus, dog\n# Good\ncat, dog, hen\n# Longer\ncat, dog, hippopotamus\n";
    let mut options = WorksheetOptions::default();
    options.size = Some((8, 8));
    let failure = |files: &[(&str, &str)]| {
        book_of(files, &ListOptions::default()).puzzles(&options, 1, 0..1).unwrap_err()
    };
    let error = failure(&[("a.md", lists)]);
    assert_eq!(error.kind(), ErrorKind::Unmet);
    let error = failure(&[("a.md", lists), ("b.txt", ""), ("Droids.txt", "frog\nR2D2\n")]);
    assert!(matches!(
        (error.kind(), error.detail()),
        (ErrorKind::Input, Some(Detail::FailedLists { count: 4, .. }))
    ));
    assert_eq!(
        Vec::from_iter(error.to_string().lines()),
        [
            "no puzzle could be made of 4 of 5 lists:",
            "\"Long\", \"Longer\": `size`: on this 8x8 board, \"hippopotamus\" has 12 letters, and the longest line has 8; `size` 13x13 works",
            "b.txt: there is no word in it; write a word or a phrase a line",
            "Droids.txt: line 2: \"R2D2\": '2' cannot go on a tile; spell it out, or leave it out",
        ]
    );
}

#[test]
fn a_header_alone_is_no_list() {
    assert!(
        puzzles(&[("a.csv", "title,word\n")]).unwrap_err().to_string().contains("no word in it")
    );
}

#[test]
fn a_file_in_another_language_is_refused_once() {
    let error =
        puzzles(&[("a.txt", "Djur: får, häst, ko\nFrukt: blåbär, äpple, kiwi\n")]).unwrap_err();
    assert!(error.to_string().starts_with("a.txt: \"får\" looks like a language that"), "{error}");
}

#[test]
fn forty_lists_make_a_book_whose_pages_refer_to_each_other() {
    let dictionary = crate::common();
    let words = dictionary.words().unwrap().filter(|word| (5..=9).contains(&word.len())).step_by(7);
    let words = Vec::from_iter(words.take(600));
    let list = |at: usize| {
        let own = Vec::from_iter(words.iter().skip(at).step_by(40).copied());
        format!("# Theme {}\n{}\n", 100 + at, own.join("\n"))
    };
    let set = puzzles(&[("a.md", &String::from_iter((0..40).map(list)))]).unwrap();
    let printed = |pages| {
        let mut options = KeyOptions::default();
        options.paper = "6x9in".parse().unwrap();
        options.pages = pages;
        pages_of(&Key::of_book(set.clone(), options).unwrap())
    };
    let pages = printed(Pages::Both);
    assert!((50..=56).contains(&pages.len()) && pages.len() % 2 == 0, "{}", pages.len());
    let texts = |page: usize| Vec::from_iter(pages[page - 1].iter().map(|it| it.text.as_str()));
    assert_eq!((texts(1), texts(2)), (vec!["Puzzle book", "40 puzzles"], vec![]));
    let first = (1..).find(|&page| texts(page).contains(&"Puzzle 1")).unwrap();
    let contents = Vec::from_iter((3..first).flat_map(texts));
    let keys_apart = printed(Pages::Key).concat();
    for (puzzle, number) in set.iter().zip(1..) {
        let title = puzzle.title().unwrap();
        let row = contents.iter().position(|&text| text == title).unwrap();
        let [page, key_page] =
            [1, 2].map(|column| contents[row + column].parse::<usize>().unwrap());
        let label = format!("Puzzle {number}, page {page}");
        assert!(texts(page).contains(&title) && !texts(page).contains(&"Name"));
        assert!(texts(key_page).contains(&title) && texts(key_page).contains(&label.as_str()));
        assert!(keys_apart.iter().any(|it| it.text == label));
        assert!(puzzle.words().iter().all(|word| texts(page).contains(&word.text.as_str())));
        // The number is at the outer edge, and the gutter at the other.
        let folio = pages[page - 1].iter().rfind(|it| it.text == page.to_string()).unwrap();
        let heading = pages[page - 1].iter().find(|it| it.text == title).unwrap();
        assert_eq!(
            (folio.left > 216.0, heading.left),
            if page % 2 == 1 { (true, 54.0) } else { (false, 36.0) }
        );
    }
    let key = Key::of_book(set, KeyOptions::default()).unwrap();
    for format in [KeyFormat::Html, KeyFormat::Markdown, KeyFormat::Text] {
        let file = String::from_utf8(key.render(format).unwrap()).unwrap();
        assert!(file.matches("Theme 139").count() >= 3 && file.contains("Puzzle book"), "{format}");
    }
}

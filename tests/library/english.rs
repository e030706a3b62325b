//! What the built-in English lists hold, by kind of word.

use gridlex::Dictionary;

use crate::common;

/// Names that are no word in small letters.
const NAMES: &str = "sarah emily london tokyo europe monday april facebook youtube netflix pokemon";
const ABBREVIATIONS: &str = "usa fbi ceo dna gps usb html url lol omg btw etc mrs dept mph km oz";

fn assert_holds(dictionary: &Dictionary, is_held: bool, kinds: &[(&str, &str)]) {
    for (kind, words) in kinds {
        let wrong = words.split(' ').filter(|word| dictionary.contains(word).unwrap() != is_held);
        assert_eq!(wrong.collect::<Vec<_>>(), [""; 0], "{kind} in {}", dictionary.name());
    }
}

#[test]
fn en_has_the_words_of_today() {
    let kinds = [
        ("technology", "app wifi bluetooth chatbot barcode dashcam passcode cybersecurity"),
        ("the internet", "vlog livestream unfollow upvote captcha noob emoji selfie hashtag"),
        ("food", "acai kombucha matcha macaron umami bruschetta superfood pescatarian"),
        ("slang", "bestie bromance chillax hangry cringey bro ew woohoo"),
        ("pastimes", "sudoku pilates pickleball taekwondo gameplay romcom staycation glamping"),
        ("health", "covid probiotic neurodivergent telehealth microbiome norovirus"),
        ("clipped forms", "admin intro outro tech info merch stat bio vocab collab"),
        ("British spellings", "maths gaol annexe datacentre customisable tokenise favourite"),
        ("inflections", "apps vlogged vlogging unmuted gamified onesies catfished laggier"),
        ("rare words", "sades penes apices yock"),
    ];
    assert_holds(&Dictionary::english(), true, &kinds);
}

#[test]
fn en_has_no_names_abbreviations_or_misspellings() {
    let misspellings = "recieve definately occured alot dont untill thats childrens";
    let kinds = [("names", NAMES), ("abbreviations", ABBREVIATIONS), ("slips", misspellings)];
    assert_holds(&Dictionary::english(), false, &kinds);
}

#[test]
fn en_common_has_what_a_twelve_year_old_knows() {
    let kinds = [
        ("family", "grandma grandpa auntie mommy mum stepdad babysitter sleepover"),
        ("technology", "laptop website online app wifi download selfie emoji texting"),
        ("food", "cupcake burrito smoothie sushi pepperoni milkshake gumdrop"),
        ("animals", "dinosaurs triceratops hippo meerkat seahorse piglet aardvarks"),
        ("school", "whiteboard lunchbox rhombus antonym herbivore worksheet maths"),
        ("games", "dodgeball hopscotch frisbee sudoku superhero ninja skateboarded"),
        ("inflections", "mice geese swam happiest thinking carried morning honest red"),
    ];
    assert_holds(&common(), true, &kinds);
}

#[test]
fn en_common_lacks_what_few_know() {
    let kinds = [
        ("names", NAMES),
        ("names that are also rare words", "john berlin peter harry maria smith brazil newton"),
        ("abbreviations", ABBREVIATIONS),
        ("unused inflections", "sades penes apices aortae colones anatomies beaned hes mas"),
        ("old words and spellings", "yock shoon wist chid cigaret drouth thence"),
        ("bookish words", "aforementioned abstruse fiscal jurisdiction obsolescent promulgated"),
    ];
    assert_holds(&common(), false, &kinds);
}

#[test]
fn every_familiar_word_is_in_en() {
    let english = Dictionary::english();
    let familiar = common();
    let strays = familiar.words().unwrap().filter(|word| !english.contains(word).unwrap());
    assert_eq!(strays.collect::<Vec<_>>(), [""; 0]);
}

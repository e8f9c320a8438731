//! The three languages, and the Fluent catalogues in `locales/` that word everything a user reads.

use std::sync::OnceLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use narikin_core::Square;
use narikin_kifu::Notation;
use unicode_normalization::UnicodeNormalization;

/// Words a message: `t!(lang, "key")`, or `t!(lang, "key", name = value, …)`.
#[macro_export]
macro_rules! t {
    ($lang:expr, $key:expr $(,)?) => {
        $lang.text($key, None)
    };
    ($lang:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::locale::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $lang.text($key, Some(&args))
    }};
}

pub mod mate;
pub mod moves;
pub mod record;
pub mod shogi;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Catalogues;

const TAGS: [&str; 3] = ["pt-BR", "en", "ja"];

/// A language of the interface, and the notation in which its sentences name squares.
///
/// Two are equal if their language is, so `lang == Lang::Japanese` holds in any notation.
#[derive(Clone, Copy, Debug)]
pub struct Lang {
    /// Into [`TAGS`].
    index: usize,
    notation: Notation,
}

impl PartialEq for Lang {
    fn eq(&self, other: &Lang) -> bool {
        self.index == other.index
    }
}

impl Eq for Lang {}

#[expect(non_upper_case_globals, reason = "they are used as an enum's variants are")]
impl Lang {
    pub const Portuguese: Lang = Lang { index: 0, notation: Notation::Western };
    pub const English: Lang = Lang { index: 1, notation: Notation::Western };
    pub const Japanese: Lang = Lang { index: 2, notation: Notation::Japanese };
}

impl Lang {
    /// Each in its usual notation.
    pub const ALL: [Lang; 3] = [Lang::Portuguese, Lang::English, Lang::Japanese];

    /// The BCP 47 tag, which is also the catalogue's folder.
    pub fn tag(self) -> &'static str {
        TAGS[self.index]
    }

    pub fn notation(self) -> Notation {
        self.notation
    }

    /// The same language, for a reader whose board is labelled in this notation.
    pub fn with_notation(self, notation: Notation) -> Lang {
        Lang { notation, ..self }
    }

    /// Our language for a tag such as `pt-PT` or `ja_JP.UTF-8`, whatever its region.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let language = tag.trim().split(['-', '_', '.', ';']).next()?;
        Lang::ALL.into_iter().find(|lang| lang.tag()[..2].eq_ignore_ascii_case(language))
    }

    /// A number with so many decimal places, and a decimal comma in Portuguese.
    pub fn decimal(self, number: f64, places: usize) -> String {
        let text = format!("{number:.places$}");
        if self == Lang::Portuguese { text.replace('.', ",") } else { text }
    }

    /// Whether the catalogue has this message.
    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// The message under `key`; [`t!`] is the short way to call it.
    ///
    /// A missing key or argument is our own mistake: it stops a test, and a release shows the key.
    pub fn text(self, key: &str, args: Option<&FluentArgs>) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {key} in {}", self.tag());
        let Some(pattern) = pattern else {
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, args, &mut errors);
        debug_assert!(errors.is_empty(), "{key} in {}: {errors:?}", self.tag());
        text.into_owned()
    }

    /// Parsed on first use, so that a command that prints no words pays nothing.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        type Bundles = [OnceLock<FluentBundle<FluentResource>>; Notation::ALL.len()];
        static BUNDLES: [Bundles; TAGS.len()] = [const { [const { OnceLock::new() }; _] }; _];
        BUNDLES[self.index][self.notation as usize].get_or_init(|| {
            let tag: unic_langid::LanguageIdentifier = self.tag().parse().expect("a valid tag");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            bundle.set_use_isolating(false);
            self.add_coordinates(&mut bundle);
            for (path, source) in self.sources() {
                let resource = FluentResource::try_new(source)
                    .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
                bundle.add_resource(resource).unwrap_or_else(|errors| panic!("{path}: {errors:?}"));
            }
            bundle
        })
    }

    /// Lets a catalogue write `{ SQUARE(76) }` and `{ RANK(6) }`, which follow the notation.
    fn add_coordinates(self, bundle: &mut FluentBundle<FluentResource>) {
        let square = move |n| Some(shogi::square(self, Square::new(n / 10, n % 10)?));
        let rank = move |n| Some(shogi::rank(self, Square::new(1, n)?));
        add_function(bundle, "SQUARE", square);
        add_function(bundle, "RANK", rank);
    }

    /// The path and text of each of this language's files.
    fn sources(self) -> impl Iterator<Item = (String, String)> {
        Catalogues::iter().filter(move |path| path.starts_with(self.tag())).filter_map(|path| {
            let text = String::from_utf8_lossy(&Catalogues::get(&path)?.data).into_owned();
            Some((path.into_owned(), text))
        })
    }
}

/// A name without case, width, accents or spaces: "joao" finds João, and 羽生善治 finds 羽生 善治.
///
/// The library stores what this gives, so it must never change.
pub fn folded(name: &str) -> String {
    let counts = |c: &char| !c.is_whitespace() && !('\u{300}'..='\u{36f}').contains(c);
    name.nfkd().filter(counts).flat_map(char::to_lowercase).collect()
}

fn add_function(
    bundle: &mut FluentBundle<FluentResource>,
    name: &str,
    word: impl Fn(u8) -> Option<String> + Send + Sync + 'static,
) {
    let added = bundle.add_function(name, move |positional, _| match positional {
        [FluentValue::Number(n)] => word(n.value as u8).map_or(FluentValue::Error, Into::into),
        _ => FluentValue::Error,
    });
    added.expect("a name of its own");
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    fn keys(lang: Lang) -> BTreeSet<String> {
        let mut keys = BTreeSet::new();
        for (_, source) in lang.sources() {
            let starts =
                source.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()));
            keys.extend(starts.map(|line| line.split('=').next().unwrap().trim().to_owned()));
        }
        keys
    }

    #[test]
    fn the_catalogues_have_the_same_keys() {
        let english = keys(Lang::English);
        assert!(english.contains("help-narikin"));
        for lang in Lang::ALL {
            let theirs = keys(lang);
            let odd: Vec<_> = english.symmetric_difference(&theirs).collect();
            assert!(odd.is_empty(), "{lang:?} differs from English in {odd:?}");
            assert!(theirs.iter().all(|key| lang.has(key)));
        }
    }

    #[test]
    fn sentences_name_squares_in_the_readers_notation() {
        let samples =
            [(Notation::Western, "76"), (Notation::Hodges, "7f"), (Notation::Japanese, "７六")];
        for (lang, (notation, name)) in Lang::ALL.into_iter().flat_map(|l| samples.map(|s| (l, s)))
        {
            let reader = lang.with_notation(notation);
            assert_eq!(reader, lang);
            assert_eq!(shogi::square(reader, "7f".parse().unwrap()), name);
            assert!(t!(reader, "board-entry").contains(name), "{lang:?} {name}");
        }
    }

    /// Only in Japanese can a square be told from any other number, so that catalogue leads.
    #[test]
    fn no_lesson_spells_a_square_out() {
        let course = |lang: Lang| {
            String::from_iter(lang.sources().filter(|it| it.0.contains("course")).map(|it| it.1))
        };
        let japanese = course(Lang::Japanese);
        for square in Square::all() {
            let kanji = shogi::square(Lang::Japanese, square);
            assert!(!japanese.contains(&kanji), "{kanji} should be a SQUARE()");
        }
        for other in [Lang::English, Lang::Portuguese].map(course) {
            for line in japanese.lines().filter(|line| line.contains("SQUARE(")) {
                let Some((key, _)) = line.split_once('=') else { continue };
                let twin = other.lines().find(|it| it.starts_with(key)).unwrap();
                let mut words = twin.split([' ', '.', ',', ':', ';', '?', '!']);
                assert!(!words.any(|it| matches!(it.parse(), Ok(11..=99))), "{twin}");
            }
        }
    }

    #[test]
    fn tags_match_by_language() {
        assert_eq!(Lang::from_tag("pt_PT.UTF-8"), Some(Lang::Portuguese));
        assert_eq!(Lang::from_tag(" JA;q=0.8"), Some(Lang::Japanese));
        assert_eq!(Lang::from_tag("eng"), None);
    }
}

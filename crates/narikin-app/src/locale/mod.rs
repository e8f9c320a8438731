//! The three languages, and the Fluent catalogues in `locales/` that word everything a user reads.

use std::sync::OnceLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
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

/// A language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Portuguese,
    English,
    Japanese,
}

impl Lang {
    pub const ALL: [Lang; 3] = [Lang::Portuguese, Lang::English, Lang::Japanese];

    /// The BCP 47 tag, which is also the catalogue's folder.
    pub fn tag(self) -> &'static str {
        match self {
            Lang::Portuguese => "pt-BR",
            Lang::English => "en",
            Lang::Japanese => "ja",
        }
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
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let tag: unic_langid::LanguageIdentifier = self.tag().parse().expect("a valid tag");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            bundle.set_use_isolating(false);
            for (path, source) in self.sources() {
                let resource = FluentResource::try_new(source)
                    .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
                bundle.add_resource(resource).unwrap_or_else(|errors| panic!("{path}: {errors:?}"));
            }
            bundle
        })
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
    fn tags_match_by_language() {
        assert_eq!(Lang::from_tag("pt_PT.UTF-8"), Some(Lang::Portuguese));
        assert_eq!(Lang::from_tag(" JA;q=0.8"), Some(Lang::Japanese));
        assert_eq!(Lang::from_tag("eng"), None);
    }
}

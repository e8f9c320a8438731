//! What a typed line asks for.

use narikin_app::locale::Lang;
use narikin_core::Square;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Hint,
    TakeBack,
    Resign,
    Declare,
    Rematch,
    Flip,
    Pieces,
    Board,
    Position,
    Moves,
    Legal,
    Clock,
    Sfen,
    Quit,
}

impl Command {
    /// Each with its name in the catalogues.
    pub const ALL: [(Command, &str); 15] = [
        (Command::Hint, "hint"),
        (Command::TakeBack, "takeback"),
        (Command::Resign, "resign"),
        (Command::Declare, "declare"),
        (Command::Rematch, "rematch"),
        (Command::Board, "board"),
        (Command::Position, "position"),
        (Command::Moves, "moves"),
        (Command::Legal, "legal"),
        (Command::Clock, "clock"),
        (Command::Sfen, "sfen"),
        (Command::Flip, "flip"),
        (Command::Pieces, "pieces"),
        (Command::Help, "help"),
        (Command::Quit, "quit"),
    ];

    /// The words that ask for the command of this name, the usual one first.
    pub fn words(lang: Lang, name: &str) -> Vec<String> {
        t!(lang, &format!("play-word-{name}")).split(", ").map(str::to_owned).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Command(Command),
    Square(Square),
    /// `76?`, which never moves a piece.
    Ask(Square),
    /// Anything else, which had better be a move.
    Move(String),
}

impl Typed {
    /// `None` for a blank line or a comment. A command may be in any of our languages.
    pub fn read(line: &str) -> Option<Typed> {
        let text = tidy(line);
        if text.is_empty() || text.starts_with('#') {
            return None;
        }
        if let Some(square) = square(&text) {
            return Some(Typed::Square(square));
        }
        if let Some(square) = text.strip_suffix('?').and_then(square) {
            return Some(Typed::Ask(square));
        }
        let is_named = |name| {
            Lang::ALL
                .into_iter()
                .flat_map(|lang| Command::words(lang, name))
                .any(|it| tidy(&it) == text)
        };
        // No command has a digit, and nearly every move has.
        if !text.contains(|c: char| c.is_ascii_digit())
            && let Some((command, _)) = Command::ALL.into_iter().find(|(_, name)| is_named(name))
        {
            return Some(Typed::Command(command));
        }
        let numbered = text.split_once('.').filter(|(number, _)| number.parse::<u32>().is_ok());
        Some(Typed::Move(numbered.map_or(&*text, |(_, rest)| rest).to_owned()))
    }
}

/// In lower case and the usual width, without spaces or a byte order mark.
pub fn tidy(text: &str) -> String {
    let visible = text.nfkc().filter(|&c| !c.is_whitespace() && !"\u{feff}\u{200b}".contains(c));
    visible.flat_map(char::to_lowercase).collect()
}

/// `76`, `7f` or `7六`.
fn square(text: &str) -> Option<Square> {
    let &[file, rank] = &Vec::from_iter(text.chars())[..] else { return None };
    let rank = "123456789abcdefghi一二三四五六七八九".chars().position(|it| it == rank)? % 9;
    Square::new(file.to_digit(10)? as u8, rank as u8 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_of_every_language_means_its_own_command() {
        for lang in Lang::ALL {
            for (command, name) in Command::ALL {
                for word in Command::words(lang, name) {
                    assert_eq!(Typed::read(&word), Some(Typed::Command(command)), "{word}");
                }
            }
        }
    }

    #[test]
    fn case_width_and_spaces_do_not_matter() {
        assert_eq!(
            Typed::read("\u{feff}ＴＡＫＥ　ｂａｃｋ "),
            Some(Typed::Command(Command::TakeBack))
        );
        for text in ["76", "7F", "７六", "７６"] {
            assert_eq!(Typed::read(text), Square::new(7, 6).map(Typed::Square), "{text}");
        }
        assert_eq!(Typed::read("12. P-76"), Some(Typed::Move("p-76".to_owned())));
        assert_eq!((Typed::read("　\t"), Typed::read("# 7g7f")), (None, None));
    }
}

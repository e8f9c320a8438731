//! Finding a position in a book without loading it.
//!
//! A large book that is sorted is searched by halving. Any other is read through once, which leaves
//! 32 bytes for each position.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use fastrand::Rng;
use narikin_core::{Color, Move, MoveView, Piece, Position, Setup};

use super::line::{self, BookMove, Damage, Place, Problem, is_comment, split_number};
use crate::locale::Lang;
use crate::refused;

/// Up to this many bytes, reading through takes a moment, and names every damaged line.
const SMALL: u64 = 1 << 20;
/// A book has a position within so many bytes of any place.
const GAP: u64 = 1 << 20;
/// Order is judged by a run of positions at each of so many places, and by the file's last bytes,
/// where additions go.
const SAMPLES: u64 = 64;
const RUN: usize = 8;
const TAIL: u64 = 1 << 15;
const DAMAGE_KEPT: usize = 20;
/// A move is played only if it is within so many centipawns of the book's best.
const MARGIN: i32 = 30;

#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("not a book")]
    NotABook,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl BookError {
    pub fn words(&self, lang: Lang, file: &str) -> String {
        match self {
            BookError::NotABook => t!(lang, "book-not-a-book", file = file),
            BookError::Io(error) => refused::unreadable(lang, Path::new(file), error).message,
        }
    }
}

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub struct Book {
    input: BufReader<Box<dyn Source>>,
    length: u64,
    /// Each position's key and `sfen` line, in the order of keys. `None` if the book is sorted.
    index: Option<Vec<(u64, Place)>>,
    /// The first damaged lines that opening it met, and how many there were.
    damage: (Vec<Damage>, usize),
}

/// What a book says of one position.
#[derive(Debug, Default)]
pub struct Page {
    /// All legal, the most played first.
    pub moves: Vec<BookMove>,
    pub damage: Vec<Damage>,
}

impl Page {
    /// One of the best moves, each as often as it was played.
    pub fn choose(&self, rng: &mut Rng) -> Option<BookMove> {
        let best = self.moves.iter().map(|it| it.value).max()?;
        let good = self.moves.iter().filter(|it| it.value >= best.saturating_sub(MARGIN));
        let weight = |it: &BookMove| it.count.max(1) as f64;
        let mut lot = rng.f64() * good.clone().map(weight).sum::<f64>();
        let drawn = good.clone().find(|it| {
            lot -= weight(it);
            lot < 0.0
        });
        drawn.or(good.clone().next_back()).copied()
    }
}

impl Book {
    pub fn open(path: &Path) -> Result<Book, BookError> {
        // A pipe would never open.
        if !path.metadata()?.is_file() {
            return Err(BookError::NotABook);
        }
        Book::new(File::open(path)?)
    }

    pub fn new(mut source: impl Read + Seek + Send + 'static) -> Result<Book, BookError> {
        let length = source.seek(SeekFrom::End(0))?;
        let input = BufReader::with_capacity(4096, Box::new(source) as Box<dyn Source>);
        let mut book = Book { input, length, index: None, damage: Default::default() };
        let mut start = book.go_to(Place { byte: 0, line: None })?;
        let first = line::read(&mut book.input, &mut start)?.unwrap_or_default();
        if !first.starts_with("#YANEURAOU-DB") && book.position_from(0)?.is_none() {
            return Err(BookError::NotABook);
        }
        if length <= SMALL || !book.looks_sorted()? {
            book.read_through()?;
        }
        Ok(book)
    }

    /// The damaged lines that opening it met. A large sorted book's show only on their pages.
    pub fn warnings(&self, lang: Lang) -> Vec<String> {
        let (first, count) = &self.damage;
        let more = (*count > first.len())
            .then(|| t!(lang, "book-more-damage", count = count - first.len()));
        first.iter().map(|damage| damage.words(lang)).chain(more).collect()
    }

    fn go_to(&mut self, place: Place) -> io::Result<Place> {
        self.input.seek(SeekFrom::Start(place.byte)).map(|_| place)
    }

    /// The first `sfen` line that begins at this byte or later, without its number.
    fn position_from(&mut self, byte: u64) -> io::Result<Option<(String, Place)>> {
        let mut place = self.go_to(Place { byte: byte.saturating_sub(1), line: None })?;
        if byte > 0 {
            line::read(&mut self.input.by_ref().take(GAP), &mut place)?;
        }
        self.next_position(&mut place)
    }

    fn next_position(&mut self, place: &mut Place) -> io::Result<Option<(String, Place)>> {
        let mut input = self.input.by_ref().take(GAP);
        loop {
            let start = *place;
            let Some(text) = line::read(&mut input, place)? else { return Ok(None) };
            if let Some(sfen) = text.strip_prefix("sfen ") {
                return Ok(Some((split_number(sfen).0.to_owned(), start)));
            }
        }
    }

    fn looks_sorted(&mut self) -> io::Result<bool> {
        let (mut last, mut byte) = (String::new(), 0);
        for nth in 0..=SAMPLES {
            byte = byte.max((self.length - TAIL) / SAMPLES * nth);
            for _ in 0..if nth == SAMPLES { usize::MAX } else { RUN } {
                let Some((sfen, place)) = self.position_from(byte)? else { break };
                if sfen < last {
                    return Ok(false);
                }
                (last, byte) = (sfen, place.byte + 1);
            }
        }
        Ok(true)
    }

    fn read_through(&mut self) -> io::Result<()> {
        let mut place = self.go_to(Place { byte: 0, line: Some(1) })?;
        // The moves of a damaged position are passed over with it.
        let (mut index, mut position) = (Vec::new(), Err(Some(Problem::Unreadable)));
        loop {
            let start = place;
            let Some(text) = line::read(&mut self.input, &mut place)? else { break };
            let problem = if let Some(sfen) = text.strip_prefix("sfen ") {
                position = split_number(sfen).0.parse::<Position>().map_err(|_| None);
                index.extend(position.as_ref().map(|position| (position.key(), start)));
                position.is_err().then_some(Problem::BadPosition)
            } else if is_comment(&text) {
                None
            } else {
                position.as_ref().map_or_else(|why| *why, |it| BookMove::read(&text, it).err())
            };
            if let Some(problem) = problem {
                self.damage.1 += 1;
                let is_kept = self.damage.0.len() < DAMAGE_KEPT;
                self.damage.0.extend(is_kept.then(|| Damage::new(start, problem, &text)));
            }
        }
        index.sort_by_key(|&(key, _)| key);
        self.index = Some(index);
        Ok(())
    }

    /// Every `sfen` line of this position, whatever its move number.
    fn places(&mut self, position: &Position) -> io::Result<Vec<Place>> {
        if let Some(index) = &self.index {
            let from = &index[index.partition_point(|it| it.0 < position.key())..];
            return Ok(from
                .iter()
                .take_while(|it| it.0 == position.key())
                .map(|it| it.1)
                .collect());
        }
        let sfen = position.to_string();
        let (wanted, mut low, mut high) = (split_number(&sfen).0, 0, self.length);
        while low < high {
            let middle = u64::midpoint(low, high);
            match self.position_from(middle)? {
                Some((found, place)) if *found < *wanted => low = place.byte + 1,
                _ => high = middle,
            }
        }
        let mut places = Vec::new();
        while let Some((_, place)) = self.position_from(low)?.filter(|it| it.0 == wanted) {
            places.push(place);
            low = place.byte + 1;
        }
        Ok(places)
    }

    /// Under the position's own move number, or else the lowest that the book has it with.
    fn page(&mut self, position: &Position) -> io::Result<Page> {
        let mut entries = Vec::new();
        for place in self.places(position)? {
            let mut place = self.go_to(place)?;
            let number =
                split_number(&line::read(&mut self.input, &mut place)?.unwrap_or_default()).1;
            entries.push((number.filter(|&number| number != position.move_number()), place));
        }
        let (chosen, mut page) = (entries.iter().map(|entry| entry.0).min(), Page::default());
        for (_, place) in entries.into_iter().filter(|entry| Some(entry.0) == chosen) {
            let mut place = self.go_to(place)?;
            loop {
                let start = place;
                let text = line::read(&mut self.input, &mut place)?;
                let Some(text) = text.filter(|text| !text.starts_with("sfen ")) else { break };
                match BookMove::read(&text, position) {
                    Ok(None) => {}
                    // A move that is listed again replaces the first, and their counts are added.
                    Ok(Some(new)) => match page.moves.iter_mut().find(|it| it.mv == new.mv) {
                        Some(old) => {
                            *old = BookMove { count: old.count.saturating_add(new.count), ..new }
                        }
                        None => page.moves.push(new),
                    },
                    Err(_) if page.damage.len() == DAMAGE_KEPT => {}
                    Err(problem) => page.damage.push(Damage::new(start, problem, &text)),
                }
            }
        }
        page.moves.sort_by_key(BookMove::rank);
        Ok(page)
    }

    /// Large books hold a position for one side only, so it is also looked for with the sides
    /// exchanged.
    pub fn look_up(&mut self, position: &Position) -> io::Result<Page> {
        let page = self.page(position)?;
        let is_missing = page.moves.is_empty() && page.damage.is_empty();
        let Some(other) = flipped(position).filter(|_| is_missing) else { return Ok(page) };
        let mut page = self.page(&other)?;
        for it in &mut page.moves {
            (it.mv, it.reply) = (flip(it.mv), it.reply.map(flip));
        }
        Ok(page)
    }
}

fn flipped(position: &Position) -> Option<Position> {
    let (setup, mut other) = (position.to_setup(), Setup::empty());
    for (square, piece) in setup.pieces() {
        other[square.seen_by(Color::White)] = Some(Piece::new(!piece.color(), piece.kind()));
    }
    other.hands = [setup.hands[1], setup.hands[0]];
    (other.turn, other.move_number) = (!setup.turn, setup.move_number);
    Position::new(&other).ok()
}

fn flip(mv: Move) -> Move {
    let to = mv.to().seen_by(Color::White);
    match mv.view() {
        MoveView::Board { from, .. } => {
            Move::board(from.seen_by(Color::White), to, mv.is_promotion())
        }
        MoveView::Drop { kind, .. } => Move::drop(kind, to).unwrap_or(mv),
    }
}

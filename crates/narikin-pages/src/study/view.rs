//! A record at one node, as the page shows it. `assets/study/types.js` describes each field.

use narikin_core::{Color, Game, Rules};
use narikin_kifu::{NodeId, Record, Step};
use serde::Serialize;

use super::outline::{cause, outline};
use crate::board::{ArrowKind, BoardState, MarkKind};
use crate::error::Error;
use crate::preferences::Preferences;
use narikin_app::library::{RecordId, Summary, Verdict};
use narikin_app::locale::moves::spoken_move;
use narikin_app::locale::shogi::{self, capitalized};
use narikin_app::locale::{Lang, mate, record};
use narikin_app::people::Person;
use narikin_app::study::{Drawing, Edited, Note, Notice, Request};
use narikin_app::study::{Names, Study, open_game, quoted_lines};

/// Deleting this many moves at once is asked about first.
const MANY_MOVES: usize = 10;

/// Hosts refuse an address of more than about 8,000 characters.
const LINKED_MOVES: usize = 1000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    record: Option<RecordId>,
    version: i64,
    node: String,
    whole: Option<Whole>,
    board: BoardState,
    sfen: String,
    comment: String,
    quoted: Vec<Quoted>,
    remark: Option<String>,
    spoken: String,
    steps: Steps,
    in_variation: bool,
    notice: Option<Notice>,
    can_undo: bool,
    can_redo: bool,
    remove_question: Option<String>,
}

/// What is the same at every node, and so is sent only when the record has changed.
#[derive(Serialize)]
struct Whole {
    title: String,
    facts: String,
    players: [String; 2],
    details: Details,
    outline: String,
    review: Option<String>,
    usi: Option<String>,
}

#[derive(Serialize)]
struct Details {
    black: String,
    white: String,
    event: String,
    date: String,
}

/// An engine's line in a comment.
#[derive(Serialize)]
struct Quoted {
    node: String,
    moves: Vec<String>,
    text: String,
}

/// Where each button or key leads.
#[derive(Serialize)]
struct Steps {
    first: Option<String>,
    previous: Option<String>,
    next: Option<String>,
    last: Option<String>,
    above: Option<String>,
    below: Option<String>,
}

impl View {
    pub fn answering(
        request: &Request,
        person: &Person,
        preferences: &Preferences,
    ) -> Result<View, Error> {
        let Edited { study, node, notice } = request.carry_out(person, preferences.lang)?;
        Ok(View::of(&study, node, notice, study.version != request.version, preferences))
    }

    pub fn of(
        study: &Study,
        node: NodeId,
        notice: Option<Notice>,
        with_whole: bool,
        preferences: &Preferences,
    ) -> View {
        let (record, lang) = (&study.record, preferences.lang);
        let (names, game) = (Names::of(record), open_game(record, node));
        let note = Note::of(record.comment(node));
        let mut board =
            note.drawings.iter().fold(BoardState::of_game(&game, &Color::ALL, lang), drawn);
        if let Some(notice) = &notice {
            board = board.marking(notice.squares, MarkKind::Cause);
        }
        let ending = match record.step(node) {
            Step::End(end) => Some(match end.winner() {
                Some(winner) => {
                    let won = t!(lang, &format!("library-result-{}", winner.name()));
                    format!("{} · {won}", cause(lang, end))
                }
                None => cause(lang, end),
            }),
            Step::Foul(..) => record::foul(lang, record, node),
            _ => game.outcome().map(|outcome| shogi::outcome(lang, outcome)),
        };
        let bookmark = record.bookmark(node).replace('\n', " · ");
        let is_first = |pair: &[NodeId]| record.children(pair[0]).next() == Some(pair[1]);
        let doomed = moves_from(record, node);
        View {
            record: study.summary.as_ref().map(|summary| summary.id),
            version: study.version,
            node: names.get(node),
            whole: with_whole.then(|| Whole::of(study, &names, preferences)),
            board,
            sfen: game.position().to_string(),
            comment: note.text,
            quoted: quoted(record, node, &names, preferences),
            remark: ending.or(Some(bookmark).filter(|name| !name.is_empty())),
            spoken: spoken(lang, record, node),
            steps: Steps::of(record, node, &names),
            in_variation: !record.path(node).windows(2).all(is_first),
            notice,
            can_undo: study.steps[0],
            can_redo: study.steps[1],
            remove_question: (doomed >= MANY_MOVES)
                .then(|| t!(lang, "study-remove-question", count = doomed)),
        }
    }
}

fn quoted(record: &Record, node: NodeId, names: &Names, preferences: &Preferences) -> Vec<Quoted> {
    let lines = quoted_lines(record, node).into_iter().map(|line| {
        let (start, previous) = (record.position(line.node), record.step(line.node).attempt());
        let first = start.move_number() as usize;
        let text = mate::line(preferences.notation, &start, previous, first, &line.moves);
        let score = line.score.map_or(String::new(), |it| format!("{it:+} ").replace('-', "−"));
        let moves = line.moves.iter().map(ToString::to_string).collect();
        Quoted { node: names.get(line.node), moves, text: score + &text }
    });
    lines.collect()
}

fn drawn(board: BoardState, drawing: &Drawing) -> BoardState {
    match *drawing {
        Drawing::Ring(square) => board.marking(square.into(), MarkKind::Circle),
        Drawing::Arrow(mv, color) => board.pointing(mv, color, ArrowKind::Drawn),
    }
}

/// How many moves this node and all that follow it hold, variations included.
fn moves_from(record: &Record, node: NodeId) -> usize {
    let (mut pending, mut count) = (vec![node], 0);
    while let Some(id) = pending.pop() {
        count += usize::from(record.step(id).attempt().is_some());
        pending.extend(record.children(id));
    }
    count
}

fn spoken(lang: Lang, record: &Record, node: NodeId) -> String {
    match (record.parent(node), record.step(node).attempt()) {
        (None, _) => t!(lang, "replay-first"),
        (Some(parent), Some(mv)) => spoken_move(lang, &record.position(parent), mv),
        _ => String::new(),
    }
}

impl Whole {
    fn of(study: &Study, names: &Names, preferences: &Preferences) -> Whole {
        let (record, lang, summary) = (&study.record, preferences.lang, study.summary.as_ref());
        let player = |color| match summary {
            Some(summary) => summary.player(lang, color),
            None => capitalized(&shogi::color(lang, color)),
        };
        let facts = summary.map_or_else(|| vec![t!(lang, "study-unsaved")], |it| facts(lang, it));
        let [black, white] = Color::ALL.map(|color| record.player(color).unwrap_or("").to_owned());
        let event = record.header(Record::EVENT).unwrap_or("").to_owned();
        let date = summary.and_then(Summary::date).unwrap_or_default();
        Whole {
            title: study.title(lang),
            facts: facts.join(" · "),
            players: Color::ALL.map(player),
            details: Details { black, white, event, date },
            outline: outline(record, names, preferences).into_string(),
            usi: main_line(record),
            review: summary
                .filter(|it| it.length > 0)
                .map(|it| format!("/review/record/{}", it.id)),
        }
    }
}

/// The main line as a link holds it, if it has moves, and a link would open them.
fn main_line(record: &Record) -> Option<String> {
    let mut game = Game::from_setup(&record.start().to_setup(), Rules::default()).ok()?;
    let fits = (1..=LINKED_MOVES).contains(&record.moves().take(LINKED_MOVES + 1).count());
    (fits && record.moves().all(|mv| game.play(mv).is_ok())).then(|| game.to_usi())
}

fn facts(lang: Lang, summary: &Summary) -> Vec<String> {
    let has_result = summary.result != Verdict::None;
    let event = Some(summary.event.clone()).filter(|it| summary.has_players() && !it.is_empty());
    let binned = summary.deleted.then(|| t!(lang, "study-in-bin"));
    let facts = [binned, has_result.then(|| summary.result.words(lang)), summary.date(), event];
    let facts = Vec::from_iter(facts.into_iter().flatten());
    if facts.is_empty() { vec![t!(lang, "study-saved")] } else { facts }
}

impl Steps {
    fn of(record: &Record, node: NodeId, names: &Names) -> Steps {
        let name = |id: Option<NodeId>| id.filter(|&id| id != node).map(|id| names.get(id));
        let rivals = || record.parent(node).into_iter().flat_map(|parent| record.children(parent));
        Steps {
            first: name(Some(NodeId::START)),
            previous: name(record.parent(node)),
            next: name(record.children(node).next()),
            last: name(record.line(node).last()),
            above: name(rivals().take_while(|&id| id != node).last()),
            below: name(rivals().skip_while(|&id| id != node).nth(1)),
        }
    }
}

//! `narikin review`: what each move of a game cost, and why.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use futures::executor::block_on_stream;
use narikin_app::analysis::Effort;
use narikin_app::coach::{Examiner, Moment, Note, Review, Subject, Theme, Voice};
use narikin_app::engines::{self, EngineError};
use narikin_app::locale::{Lang, record, shogi};
use narikin_core::Color;
use narikin_kifu::{Format, Record};
use serde_json::{Value, json};

use super::{Context, Refused, convert, one_of, printable, progress_bar};
use crate::host;

/// The formats that hold both comments and variations.
const EXPORTS: [Format; 5] = [Format::Kifu, Format::Kif, Format::Ki2u, Format::Ki2, Format::Jkf];
const GRAPH_WIDTH: usize = 72;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
    #[arg(long, ignore_case = true, default_value = "usual", value_parser = one_of(&Effort::ALL, Effort::name))]
    effort: Effort,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (lang, voice) = (context.lang, Voice::plain(context.lang));
    let format = args.output.as_deref().map(|path| format_of(lang, path)).transpose()?;
    let records = convert::games(lang, &args.file, args.game)?;
    let subject =
        |record| Subject::of(record).map_err(|it| Refused::new("too-large", it.words(lang)));
    records.iter().try_for_each(|record| subject(record).map(drop))?;
    let trouble = |error: EngineError| Refused::new("engine", error.words(lang));
    // Our own engine needs no database.
    let app = args.engine.as_ref().map(|_| context.app()).transpose()?;
    let (searches, engine) = match app.as_ref().zip(args.engine.as_deref()) {
        Some(((_, person), name)) => {
            (person.searches.clone(), Some(engines::find(person, name).map_err(trouble)?))
        }
        None => (host::searches(), None),
    };

    let mut annotated = Vec::new();
    for (number, record) in (1..).zip(&records) {
        let subject = subject(record)?;
        let mut review = Review::new(&subject, &[]);
        let bar = progress_bar(subject.len() as u64);
        let say = |text: &str| match args.json || text.is_empty() {
            true => Ok(()),
            false => bar.suspend(|| writeln!(io::stdout(), "{}", printable(text))),
        };
        say(&heading(lang, record, (records.len() > 1).then_some(number)))?;
        let examiner =
            Examiner::new(&subject, &searches, engine.clone()).times(args.effort.factor());
        let examined =
            block_on_stream(examiner.run()).enumerate().try_for_each(|(index, found)| {
                review.notes.push(Note::new(subject.turn(index), &found.map_err(trouble)?));
                bar.inc(1);
                anyhow::Ok(say(&remark(&review, index, voice))?)
            });
        bar.finish_and_clear();
        examined?;
        say(&closing(&review, voice))?;
        if args.json {
            writeln!(io::stdout(), "{}", to_json(&review, voice))?;
        }
        annotated.extend(format.map(|_| review.annotate(record, voice)));
    }
    if let Some((path, format)) = args.output.as_deref().zip(format) {
        let written = format.write(&annotated).map_err(|error| {
            Refused::new("does-not-fit", record::write_error(lang, format, &error))
        })?;
        convert::replace(path, &written.bytes)
            .map_err(|error| convert::unwritable(lang, path, &error))?;
        convert::warn(lang, record::losses(lang, format, &written.losses).as_slice())?;
    }
    Ok(())
}

/// Decided before the search, so that no review is made only to be lost.
fn format_of(lang: Lang, path: &Path) -> Result<Format, Refused> {
    let extension = path.extension().and_then(|it| it.to_str()).and_then(Format::from_name);
    let format = extension.filter(|format| EXPORTS.contains(format)).ok_or_else(|| {
        let list = EXPORTS.map(|format| format!(".{}", format.extension())).join(", ");
        Refused::new("bad-format", t!(lang, "review-bad-extension", extensions = list))
    })?;
    // Shift_JIS has no letters with accents.
    if lang == Lang::Portuguese && format != format.in_utf8() {
        let message =
            record::write_error(lang, format, &narikin_kifu::WriteError::Unencodable('ã'));
        return Err(Refused::new("does-not-fit", message));
    }
    Ok(format)
}

fn heading(lang: Lang, record: &Record, number: Option<usize>) -> String {
    let [black, white] = Color::ALL.map(|side| Voice::plain(lang).player(record, side));
    let title = t!(lang, "game-title", black = black, white = white);
    match number {
        Some(number) => t!(lang, "convert-in-game", number = number, text = title) + "\n",
        None => title + "\n",
    }
}

fn remark(review: &Review, index: usize, voice: Voice) -> String {
    let (subject, note) = (review.subject, &review.notes[index]);
    let (played, comment) =
        (voice.played(subject.turn(index)), voice.comment(subject, index, note));
    let name = format!("{:>3}. {played}{}", index + 1, note.label.mark());
    if !note.label.is_fault() {
        return if comment.is_empty() { comment } else { format!("{name}  {comment}") };
    }
    let (label, chances) = (voice.label(note.label), voice.chances(note));
    let mut text = format!("{name}  {label} ({chances})\n     {comment}");
    for (key, ply, line) in [("better", index, &note.better), ("follows", index + 1, &note.follows)]
    {
        let moves = Vec::from_iter(voice.line(subject, ply, line).into_iter().map(|it| it.text));
        if !moves.is_empty() {
            let name = t!(voice.lang, &format!("review-line-{key}"));
            text += &format!("\n     {name}: {}", moves.join(" "));
        }
    }
    text
}

fn closing(review: &Review, voice: Voice) -> String {
    if review.subject.is_empty() {
        return t!(voice.lang, "review-no-moves") + "\n";
    }
    let graph = review.graph();
    let bar = |chances: &[f64]| {
        let mean = chances.iter().sum::<f64>() / chances.len() as f64;
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(mean / 100.0 * 7.0).round() as usize]
    };
    let bars: String = graph.chunks(graph.len().div_ceil(GRAPH_WIDTH)).map(bar).collect();
    let summary = voice.summary(review).join("\n");
    let lesson = |side| {
        let name = shogi::capitalized(&shogi::color(voice.lang, side));
        format!("\n{name}\n  {}\n", voice.lesson(review, side).join("\n  "))
    };
    let has_moved = |side: &Color| review.accuracy(*side).is_some();
    let lessons = String::from_iter(Color::ALL.into_iter().filter(has_moved).map(lesson));
    format!("\n{}\n{bars}\n\n{summary}\n{lessons}", t!(voice.lang, "review-graph"))
}

fn to_json(review: &Review, voice: Voice) -> Value {
    let (subject, graph) = (review.subject, review.graph());
    let rounded = |number: f64| (number * 10.0).round() / 10.0;
    let entry = |(index, note): (usize, &Note)| {
        json!({
            "ply": index + 1,
            "move": note.played.to_string(),
            "best": note.better.first().map(ToString::to_string),
            "label": note.label.name(),
            "themes": Vec::from_iter(note.themes().into_iter().map(Theme::name)),
            "cause": note.theme().map(Theme::name),
            "comment": voice.comment(subject, index, note),
            "line": Vec::from_iter(note.better.iter().map(ToString::to_string)),
            "black_chances": rounded(graph[index + 1]),
        })
    };
    let plies = |indices: &[usize]| Vec::from_iter(indices.iter().map(|index| index + 1));
    let moment = |it: &Moment| json!({ "ply": it.index + 1, "repeats": plies(&it.repeats) });
    let side = |side| {
        json!({
            "accuracy": review.accuracy(side).map(rounded),
            "castle": subject.castle(side),
            "moments": Vec::from_iter(review.moments(side).iter().map(moment)),
            "well_done": review.praise(side).map(|(index, _)| index + 1),
            "practise": review.to_practise(side).map(Theme::name),
        })
    };
    json!({
        "moves": Vec::from_iter(review.notes.iter().enumerate().map(entry)),
        "opening": subject.opening(),
        "black": side(Color::Black),
        "white": side(Color::White),
        "turning_points": plies(&review.turning_points()),
    })
}

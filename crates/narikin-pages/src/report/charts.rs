//! A report's figures as bars and as a line. Each leads to its games.

use maud::{Markup, html};
use narikin_app::locale::Lang;
use narikin_app::my_games::{Aspect, Figure, Report};

use crate::query::Fields;

/// More rows are folded away.
const ROWS: usize = 6;
const MONTHS: usize = 12;

pub struct Charts<'a> {
    pub lang: Lang,
    pub report: &'a Report,
    /// Of the report's own address.
    pub fields: &'a Fields,
}

impl Charts<'_> {
    pub fn address(&self, aspect: Aspect, figure: &Figure) -> String {
        self.fields.with("by", aspect.name()).with("name", &figure.name).address("/report/games")
    }

    pub fn card(&self, aspect: Aspect) -> Markup {
        let (lang, figures) = (self.lang, self.report.figures(aspect));
        let is_open = if aspect == Aspect::Months {
            0
        } else {
            ROWS + usize::from(figures.len() == ROWS + 1)
        };
        let (first, rest) = figures.split_at(figures.len().min(is_open));
        let rows = |figures: &[Figure]| html! { ul.figures { @for it in figures { (self.row(aspect, it)) } } };
        html! {
            @if !figures.is_empty() {
                section.card id=(aspect.name()) {
                    h2 { (t!(lang, &format!("report-{}", aspect.name()))) }
                    @if aspect == Aspect::Months { (self.months(figures)) }
                    @if aspect == Aspect::Winning {
                        @let (thrown, all) = self.report.thrown_away();
                        p { (t!(lang, "report-thrown", thrown = thrown, games = all)) }
                    }
                    (rows(first))
                    @if !rest.is_empty() {
                        details { summary { (t!(lang, "report-more", count = rest.len())) } (rows(rest)) }
                    }
                }
            }
        }
    }

    fn row(&self, aspect: Aspect, figure: &Figure) -> Markup {
        let (lang, games) = (self.lang, figure.games.len());
        let count = t!(lang, "library-games", count = games);
        let (percent, parts, note) = if aspect.is_of_accuracy() {
            let moves = t!(lang, "library-moves", count = figure.accuracy.moves);
            let share = figure.accuracy().unwrap_or(0.0);
            (figure.accuracy(), vec![("accuracy", share)], format!("{count} · {moves}"))
        } else {
            let of = if aspect == Aspect::Winning { self.report.thrown_away().1 } else { games };
            let counts = [("won", figure.won), ("drawn", figure.drawn), ("lost", figure.lost)];
            let parts = counts.map(|(name, count)| (name, 100.0 * count as f64 / of as f64));
            (
                figure.score().filter(|_| aspect.is_of_results()),
                parts.to_vec(),
                figure.results(lang),
            )
        };
        let verdict = figure.stands_out(&self.report.all).filter(|_| aspect.is_of_results());
        let verdict = verdict.map(|is_better| if is_better { "strong" } else { "weak" });
        let is_few = percent.is_none() && aspect != Aspect::Winning;
        html! {
            li {
                a.few[is_few] href=(self.address(aspect, figure)) {
                    span.name {
                        (aspect.words(lang, &figure.name))
                        @if let Some(verdict) = verdict { " " em.(verdict) { (t!(lang, &format!("report-{verdict}"))) } }
                    }
                    strong { @if let Some(percent) = percent { (percent.round()) "%" } }
                    (bar(&parts))
                    span.note { (note) @if is_few { " · " (t!(lang, "report-few")) } }
                }
            }
        }
    }

    /// A month of few games is a hollow point, with no number and no line through it.
    fn months(&self, figures: &[Figure]) -> Markup {
        let figures = &figures[figures.len().saturating_sub(MONTHS)..];
        let percent = |it: &Figure| it.accuracy.percent().unwrap_or(0.0);
        let low = figures.iter().map(percent).fold(100.0, f64::min) - 3.0;
        let high = figures.iter().map(percent).fold(0.0, f64::max) + 3.0;
        let place = |nth: usize| {
            let x = 100.0 * (nth as f64 + 0.5) / figures.len() as f64;
            let y = 78.0 - 66.0 * (percent(&figures[nth]) - low) / (high - low);
            (format!("{x:.1}%"), format!("{y:.1}%"))
        };
        let solid =
            Vec::from_iter((0..figures.len()).filter(|&nth| figures[nth].accuracy().is_some()));
        html! {
            svg.months {
                @for pair in solid.windows(2) {
                    @let ((x1, y1), (x2, y2)) = (place(pair[0]), place(pair[1]));
                    line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
                }
                @for (nth, figure) in figures.iter().enumerate() {
                    @let ((x, y), count) = (place(nth), t!(self.lang, "library-games", count = figure.games.len()));
                    a.few[figure.accuracy().is_none()] href=(self.address(Aspect::Months, figure)) {
                        title { (figure.name) " · " (count) }
                        circle cx=(x) cy=(y) r="5" {}
                        @if let Some(percent) = figure.accuracy() { text x=(x) y=(y) dy="-10" { (percent.round()) } }
                        text.axis x=(x) y="90%" { (figure.name.rsplit('-').next().unwrap_or("")) }
                        @if nth == 0 || figure.name.ends_with("-01") {
                            text.axis x=(x) y="99%" { (figure.name.split('-').next().unwrap_or("")) }
                        }
                    }
                }
            }
        }
    }
}

/// Parts in percent, from the left.
fn bar(parts: &[(&str, f64)]) -> Markup {
    let left = |nth: usize| parts[..nth].iter().map(|part| part.1).sum::<f64>();
    html! {
        svg.bar aria-hidden="true" {
            @for (nth, (name, share)) in parts.iter().enumerate() {
                rect.(name) x=(format!("{:.1}%", left(nth))) width=(format!("{share:.1}%")) height="100%" {}
            }
        }
    }
}

//! The report's page.

use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::coach::TOPICS;
use narikin_app::library::{self, Hit, Player};
use narikin_app::locale::Lang;
use narikin_app::my_games::{Aspect, ENOUGH, Figure, Report, Standing};

use super::Progress;
use super::charts::Charts;
use crate::analysis;
use crate::error::Error;
use crate::query::Fields;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{field, icon, shelves};

const EXAMPLES: usize = 3;

/// Takes the library's filters, of which its form offers the dates.
pub async fn report(me: &Me, fields: &Fields) -> Result<Report, Error> {
    Ok(Report::of(me, &Player::me(me)?, &fields.filter(me)?).await?)
}

pub async fn page(me: Me, Query(fields): Query<Fields>) -> Result<Markup, Error> {
    let (lang, report) = (me.lang(), report(&me, &fields).await?);
    let mut standing = me.backlog.standing(lang).await?;
    if standing.is_on && standing.reviewed < standing.games {
        me.backlog.wake();
        standing.is_running = true;
    }
    let (aliases, progress) = (library::aliases(&me)?, Progress::of(&me, &standing));
    let (title, all) = (t!(lang, "report-title"), &report.all);
    let charts = Charts { lang, report: &report, fields: &fields };
    let main = html! {
        main.library.report {
            header { h1 { (title) } }
            (shelves(lang, "/report"))
            section.card.stack {
                @if standing.games > 0 {
                    p #overall {
                        a href=(fields.address("/report/games")) { (all.results(lang)) }
                        @if let Some(accuracy) = all.accuracy().filter(|_| report.reviewed >= ENOUGH) {
                            " · " (t!(lang, "report-accuracy", percent = accuracy.round(), games = report.reviewed))
                        }
                    }
                    (reviews(lang, &standing, &progress))
                } @else {
                    p { (t!(lang, if aliases.is_empty() { "report-welcome" } else { "report-no-games" })) }
                }
                (settings(lang, &aliases, &fields, standing.games == 0, analysis::effort(&me)?))
            }
            @if !all.games.is_empty() { (faults(&me, &charts)?) }
            .charts {
                @for aspect in Aspect::ALL.into_iter().filter(|it| *it != Aspect::Faults) { (charts.card(aspect)) }
            }
        }
    };
    let assets =
        ["library/library.css", "report/report.css", "report/report.js", "analysis/choices.js"];
    let page = Page::new(title).section(Section::LIBRARY).assets(&assets).data(&progress);
    Ok(page.render(&me.preferences, main))
}

fn reviews(lang: Lang, standing: &Standing, progress: &Progress) -> Markup {
    html! {
        @if standing.reviewed < standing.games {
            form.reviewing method="post" action="/report/reviews" {
                div {
                    p #reviewed .note role="status" { (progress.words) }
                    progress #share value=(progress.share) aria-labelledby="reviewed" {}
                }
                a #refresh .button href="/report" hidden { (t!(lang, "report-refresh")) }
                input type="hidden" name="on" value=(!standing.is_on);
                button #switch .button.primary[!standing.is_on] {
                    (t!(lang, if standing.is_on { "report-pause" } else { "report-review" }))
                }
            }
        }
        @if let Some(failure) = &standing.failure { p.problem { (failure) } }
    }
}

fn settings(
    lang: Lang,
    aliases: &[String],
    fields: &Fields,
    has_no_games: bool,
    effort: Markup,
) -> Markup {
    let names = html! {
        input name="names" value=(aliases.join(", ")) maxlength="2000" autocapitalize="none" spellcheck="false";
    };
    html! {
        details open[aliases.is_empty() || has_no_games || fields.has("since") || fields.has("until")] {
            summary { (t!(lang, "report-settings")) }
            form #names .entry method="post" action="/report/names" autocomplete="off" {
                (field(&t!(lang, "report-names"), names))
                button.button.primary { (t!(lang, "study-save")) }
            }
            p.note { (t!(lang, "report-names-note")) }
            @if !has_no_games {
                .entry { (effort) }
                form.entry action="/report" {
                    @for name in ["since", "until"] {
                        (field(&t!(lang, &format!("library-{name}")), html! { input type="date" name=(name) value=(fields.get(name)); }))
                    }
                    button.button aria-label=(t!(lang, "library-search")) { (icon("search")) }
                }
            }
        }
    }
}

fn faults(me: &Me, charts: &Charts) -> Result<Markup, Error> {
    let (lang, report) = (charts.lang, charts.report);
    let faults = report.figures(Aspect::Faults);
    Ok(html! {
        section #faults .card {
            h2 { (t!(lang, "report-faults")) }
            @if report.reviewed < ENOUGH {
                p.note { (t!(lang, "report-faults-wait", games = ENOUGH)) }
            } @else if faults.is_empty() {
                p.note { (t!(lang, "report-faults-none")) }
            }
            ol { @for it in faults { (fault(me, charts, it)?) } }
        }
    })
}

fn fault(me: &Me, charts: &Charts, fault: &Figure) -> Result<Markup, Error> {
    let (lang, games) = (charts.lang, charts.report.reviewed);
    let topic = TOPICS.iter().find(|topic| topic.name == fault.name).ok_or(Error::NotFound)?;
    let examples = library::summaries(me, &fault.games[..fault.games.len().min(EXAMPLES)])?;
    Ok(html! {
        li {
            h3 { (Aspect::Faults.words(lang, &fault.name)) }
            a.note href=(charts.address(Aspect::Faults, fault)) {
                (t!(lang, "report-fault-count", count = fault.games.len(), games = games))
            }
            ul {
                @for (Hit { id, ply }, game) in examples {
                    li { a href={ "/review/record/" (id) "#" (ply) } {
                        (t!(lang, "report-example", game = game.title(lang), number = ply))
                    } }
                }
            }
            .row {
                a.button.primary href={ "/puzzles?theme=" (topic.name) } { (t!(lang, "report-drill")) }
                a.button href={ "/learn/" (topic.lesson) } { (t!(lang, "report-lesson")) }
            }
        }
    })
}

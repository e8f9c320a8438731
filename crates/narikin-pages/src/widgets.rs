//! Small parts of pages. `assets/app/components.css` styles them.

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use maud::{Markup, PreEscaped, Render, html};
use narikin_app::locale::{Lang, shogi};
use narikin_core::{Color, Piece};
use narikin_kifu::{Diagram, PieceSet};
use qrcode::QrCode;
use qrcode::render::svg;

/// A symbol of `assets/app/icons.svg`.
pub fn icon(name: &str) -> Markup {
    html! { svg.icon aria-hidden="true" { use href={ "/assets/app/icons.svg#" (name) } {} } }
}

/// A button with an icon over its name. The page's script finds it by `id`, also the icon's name.
pub fn tool(id: &str, name: &str) -> Markup {
    html! { button.tool id=(id) type="button" { (icon(id)) span { (name) } } }
}

/// Like a [`tool`], but a link. It is dimmed until the page's script says where it leads.
pub fn link_tool(id: &str, symbol: &str, name: &str) -> Markup {
    html! { a.tool id=(id) { (icon(symbol)) span { (name) } } }
}

/// ☗ or ☖.
pub fn side_mark(lang: Lang, color: Color) -> Markup {
    html! { span.side-mark data-color=(color.name()) role="img" aria-label=(shogi::color(lang, color)) {} }
}

/// A card under the header, for a button whose `aria-controls` is `id`. `app/menus.js` opens it.
pub fn menu(id: &str, name: &str, content: Markup) -> Markup {
    html! { dialog.menu.card id=(id) aria-label=(name) { (content) } }
}

/// A button with an icon alone.
pub fn icon_button(id: &str, name: &str) -> Markup {
    html! { button.tool id=(id) type="button" aria-label=(name) title=(name) { (icon(id)) } }
}

/// A row of [`choice`]s under a heading.
pub fn choices(legend: &str, choices: Markup) -> Markup {
    html! { fieldset { legend { (legend) } .choices { (choices) } } }
}

pub fn choice(name: &str, value: &str, checked: bool, label: impl Render) -> Markup {
    html! { label { input type="radio" name=(name) value=(value) checked[checked]; span.face { (label) } } }
}

/// The way between the library's pages, with the one at `here` marked.
pub fn shelves(lang: Lang, here: &str) -> Markup {
    let pages = [
        ("/library", "library-everything"),
        ("/report", "report-title"),
        ("/openings", "repertoire-page"),
    ];
    html! {
        nav.shelves aria-label=(t!(lang, "nav-library")) {
            @for (path, key) in pages {
                a href=(path) aria-current=[(path == here).then_some("page")] { (t!(lang, key)) }
            }
        }
    }
}

/// A control under its name.
pub fn field(name: &str, control: Markup) -> Markup {
    html! { label.field { span { (name) } (control) } }
}

/// A question with a way out. `confirmed` of `app/page.js` asks it.
pub fn confirmation(id: &str, question: &str, yes: &str, no: &str) -> Markup {
    html! {
        dialog id=(id) aria-label=(question) {
            form.stack method="dialog" {
                h2 { (question) }
                .row {
                    button.button value="" autofocus { (no) }
                    button.button.danger value="yes" { (yes) }
                }
            }
        }
    }
}

pub fn piece_url(set: PieceSet, piece: Piece) -> String {
    format!("/pieces/{}/up/{piece}", set.name())
}

/// A diagram as the response to an `<img>`.
pub fn picture(diagram: &Diagram) -> impl IntoResponse + use<> {
    ([(CONTENT_TYPE, "image/svg+xml")], diagram.to_svg())
}

pub fn qr_code(url: &str) -> Markup {
    let code = QrCode::new(url).expect("a link fits in a QR code");
    let file = code.render::<svg::Color>().module_dimensions(1, 1).build();
    // Without the XML declaration, which has no place in a page.
    PreEscaped(file[file.find("<svg").unwrap_or_default()..].to_owned())
}

//! The time control as CSA 2.2 has it.

use crate::format::number;
use crate::notation::eat;

/// `600+30+0` or `10分+30秒` as `$TIME_LIMIT` wants it: `00:10+30`, for hours, minutes and byoyomi.
/// `None` for a clock that this form cannot state, such as one with an increment.
pub(super) fn time_limit(mut text: &str) -> Option<String> {
    let text = &mut text;
    let main = number(text)?;
    let in_minutes = eat(text, "分");
    let byoyomi = eat(text, "+").then(|| number(text))??;
    let minutes = match (in_minutes, *text) {
        (true, "秒") => main,
        (false, "+0") if main % 60 == 0 => main / 60,
        _ => return None,
    };
    Some(format!("{:02}:{:02}+{byoyomi:02}", minutes / 60, minutes % 60))
}

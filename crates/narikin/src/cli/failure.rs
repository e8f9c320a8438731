//! How a command that fails tells its user, or the script that ran it.

use std::io::{self, Write};
use std::process::ExitCode;

use narikin_app::refused::Refused;

/// Prints the error and gives the exit code.
pub fn report(error: &anyhow::Error, json: bool) -> ExitCode {
    // A reader such as `head` that has seen enough is no failure.
    if error.downcast_ref::<io::Error>().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = format!("{error:#}");
    let _ = if json {
        let reason = error.downcast_ref::<Refused>().map_or("failed", |refused| refused.reason);
        let error = serde_json::json!({ "error": { "reason": reason, "message": message } });
        writeln!(io::stdout(), "{error}")
    } else {
        writeln!(io::stderr(), "narikin: {}", super::printable(&message))
    };
    ExitCode::FAILURE
}

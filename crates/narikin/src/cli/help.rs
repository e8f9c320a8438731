//! `--help` in the user's language.
//!
//! The command `lab train` takes its summary from the message `help-lab-train`, its example from
//! `help-lab-train-example`, and the help of its flag `--seed` from `help-lab-train-seed`.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, CommandFactory};
use narikin_app::locale::Lang;

use super::Cli;

/// Parses the arguments. The catalogues are read only if there is help or an error to print.
pub fn parse_or_exit() -> ArgMatches {
    Cli::command().try_get_matches().unwrap_or_else(|_| {
        let lang = requested_lang();
        worded(lang).try_get_matches().unwrap_or_else(|error| match usage_error(&error, lang) {
            Some(message) => {
                eprintln!(
                    "narikin: {}\n{}",
                    super::printable(&message),
                    t!(lang, "usage-see-help")
                );
                std::process::exit(error.exit_code())
            }
            None => error.exit(),
        })
    })
}

/// The usual mistakes in the user's language. `None` for help itself, and for what clap must word.
fn usage_error(error: &clap::Error, lang: Lang) -> Option<String> {
    let fact = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (fact(ContextKind::InvalidArg), fact(ContextKind::InvalidValue));
    let mistake = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            t!(lang, "usage-unknown-command", name = fact(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => t!(lang, "usage-unknown-argument", arg = arg),
        ErrorKind::MissingRequiredArgument => t!(lang, "usage-missing", arg = arg),
        ErrorKind::ArgumentConflict => {
            t!(lang, "usage-conflict", arg = arg, other = fact(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => t!(lang, "usage-needs-value", arg = arg),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            t!(lang, "usage-bad-value", arg = arg, value = value)
        }
        _ => return None,
    };
    let hints = [
        (
            "usage-did-you-mean",
            fact(ContextKind::SuggestedSubcommand) + &fact(ContextKind::SuggestedArg),
        ),
        ("help-values", fact(ContextKind::ValidValue)),
        (
            "usage-cause",
            std::error::Error::source(error).map(ToString::to_string).unwrap_or_default(),
        ),
    ];
    let hints = hints.into_iter().filter(|(_, values)| !values.is_empty());
    Some(hints.fold(mistake, |text, (key, values)| {
        format!("{text} ({})", t!(lang, key, values = values))
    }))
}

/// The `--lang` among arguments that did not parse.
fn requested_lang() -> Lang {
    let args: Vec<_> = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let mut words = args.iter().flat_map(|arg| arg.splitn(2, '='));
    words
        .find(|word| *word == "--lang")
        .and_then(|_| Lang::from_tag(words.next()?))
        .unwrap_or_else(system_lang)
}

/// The system's language, else English.
pub fn system_lang() -> Lang {
    sys_locale::get_locales().find_map(|tag| Lang::from_tag(&tag)).unwrap_or(Lang::English)
}

/// The whole command line, described in `lang`.
pub fn worded(lang: Lang) -> Command {
    let flag =
        |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let root = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    describe(root, "help-narikin", "help", lang)
}

fn describe(command: Command, key: &str, children: &str, lang: Lang) -> Command {
    let mut template = format!("{{about}}\n\n{} {{usage}}\n", t!(lang, "help-heading-usage"));
    let sections = [
        (command.has_subcommands(), "help-heading-commands", "subcommands"),
        (command.get_positionals().next().is_some(), "help-heading-arguments", "positionals"),
        (true, "help-heading-options", "options"),
    ];
    for (_, heading, section) in sections.into_iter().filter(|section| section.0) {
        template += &format!("\n{}\n{{{section}}}\n", t!(lang, heading));
    }
    let example = t!(lang, &format!("{key}-example")).replace('\n', "\n  ");
    command
        .about(t!(lang, key))
        .help_template(format!("{template}\n{}\n  {example}", t!(lang, "help-heading-example")))
        .disable_help_subcommand(true)
        .mut_args(|arg| {
            let name = arg.get_id().as_str().replace('_', "-");
            let order = if arg.is_global_set() { 1000 } else { arg.get_display_order() };
            let help = t!(lang, &format!("{key}-{name}")) + &values(&arg, lang);
            let takes_values = arg.get_action().takes_values();
            arg.help(help)
                .display_order(order)
                .hide_default_value(takes_values)
                .hide_possible_values(takes_values)
        })
        .mut_subcommands(|child| {
            let key = format!("{children}-{}", child.get_name());
            describe(child, &key, &key, lang)
        })
}

/// What a flag accepts and its default, which clap would introduce in English.
fn values(arg: &Arg, lang: Lang) -> String {
    if !arg.get_action().takes_values() {
        return String::new();
    }
    let possible =
        Vec::from_iter(arg.get_possible_values().iter().map(|value| value.get_name().to_owned()));
    let default = Vec::from_iter(
        arg.get_default_values().iter().map(|value| value.to_string_lossy().into_owned()),
    );
    let lists = [("help-values", possible), ("help-default", default)]
        .into_iter()
        .filter(|(_, list)| !list.is_empty());
    lists.map(|(key, list)| format!(" [{}]", t!(lang, key, values = list.join(", ")))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_shows_an_example_of_itself_in_every_language() {
        for lang in Lang::ALL {
            let mut root = worded(lang);
            root.build();
            for command in root.get_subcommands_mut() {
                let help = command.render_help().to_string();
                let example = help.split(&t!(lang, "help-heading-example")).last().unwrap();
                assert!(example.contains(&format!("narikin {}", command.get_name())), "{help}");
            }
        }
    }
}

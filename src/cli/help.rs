//! The words that clap puts round a command's help, in Chinese.

use clap::{Arg, ArgAction, Command};
use qipan::Lang;

const TEMPLATE: &str = "{about}\n\n用法：{usage}\n\n{all-args}{after-help}";

pub fn translate(command: Command, lang: Lang) -> Command {
    if lang == Lang::En {
        return command;
    }
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version).help("显示版本");
    // Building adds the command `help`, which can then be described.
    let mut command = in_chinese(command.disable_version_flag(true).arg(version), "");
    command.build();
    describe_help(command)
}

/// A command and those under it. `path` is the words typed before its name.
fn in_chinese(command: Command, path: &str) -> Command {
    let path = format!("{path}{} ", command.get_name());
    let operands: String = command.get_positionals().map(operand).collect();
    let usage = if command.has_subcommands() {
        format!("{path}<命令>")
    } else {
        format!("{path}[选项]{operands}")
    };
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).help("显示帮助");
    command
        .help_template(TEMPLATE)
        .override_usage(usage)
        .subcommand_help_heading("命令")
        .disable_help_flag(true)
        .arg(help)
        .mut_args(|arg| {
            let heading = if arg.is_positional() { "参数" } else { "选项" };
            arg.help_heading(heading)
        })
        .mut_subcommands(|inner| in_chinese(inner, &path))
}

fn operand(arg: &Arg) -> String {
    let name = arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str());
    if arg.is_last_set() { format!(" -- <{name}>...") } else { format!(" <{name}>") }
}

fn describe_help(command: Command) -> Command {
    command.mut_subcommands(|inner| match inner.get_name() {
        "help" => inner.about("显示某个命令的帮助"),
        _ => describe_help(inner),
    })
}

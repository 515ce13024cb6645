//! `qipan stones` and `qipan knight`.

use super::{Failure, explain_io, note, output, with_flags};
use clap::ArgMatches;
use qipan::check::Checker;
use qipan::exercise::Exercise;
use qipan::figure::{Figure, Problem};
use qipan::knight::Knight;
use qipan::number::{saturate, short};
use qipan::{BigUint, Lang, Options, Puzzle, say};
use std::io::{self, BufRead, IsTerminal, Read};

/// More routes than this are hundreds of gigabytes, so the listing is announced first.
const ENDLESS: u64 = 1_000_000_000;

/// More than any judge's input, so that an endless pipe is not read to its end.
const MAX_INPUT: u64 = 4096;

pub fn print(puzzle: Puzzle, mut options: Options, flags: &ArgMatches) -> Result<(), Failure> {
    // The other options are read first, so that a bad one does not wait for input.
    match Exercise::named(puzzle, &options)? {
        Some(exercise) if exercise.given_input(&options)?.is_none() => {
            Checker::new(puzzle, &options)?;
            let input = read_input(options.lang(), exercise.input(options.lang()), exercise.input_len())?;
            options = options.with("input", &input);
        }
        None if puzzle == Puzzle::Stones && options.get("n").is_none() => {
            Figure::new(puzzle, &options)?;
            let n = read_input(options.lang(), "n", 1)?;
            options = options.with("n", &n);
        }
        _ => {}
    }
    let figure = Figure::new(puzzle, &options)?;
    let line = match (figure.step()?, figure.problem()) {
        (Some(step), _) => Some(figure.line(&step)?),
        (None, Problem::Knight(knight)) => {
            one_line(knight, &with_flags(options.clone(), flags, &["count", "nth", "random", "seed"]))?
        }
        (None, Problem::Stones(..)) => None,
    };
    // A problem's 0 is an answer like any other.
    if options.get("problem").is_none() || puzzle == Puzzle::Stones {
        warn(&figure);
    }
    if let Some(line) = line {
        return Ok(output::print(&(line + "\n"))?);
    }
    if let Problem::Knight(knight) = figure.problem()
        && saturate(&figure.line_count()) as u64 > ENDLESS
    {
        announce(knight, &options);
    }
    Ok(output::stream(&figure)?)
}

/// Says that `pattern` breaks the rules, or why there is no route.
pub fn warn(figure: &Figure) {
    let lang = figure.options().lang();
    let warning = match figure.problem() {
        Problem::Stones(stones, _) => stones.warning(lang),
        Problem::Knight(knight) if knight.solver.count() == BigUint::ZERO => knight.solver.why_no_route(lang),
        Problem::Knight(_) => None,
    };
    warning.iter().for_each(|warning| note(warning));
}

/// Lines of standard input, until they hold `words` words. `what` names them to someone who is typing.
fn read_input(lang: Lang, what: &str, words: usize) -> Result<String, Failure> {
    let (mut input, mut bytes) = (io::stdin().lock().take(MAX_INPUT), Vec::new());
    if io::stdin().is_terminal() {
        note(&say!(lang, "请输入 {what}，再按回车：", "type {what}, then Enter:"));
    }
    // A line at a time, as a judge's program would, since the pipe may stay open.
    loop {
        let read = input.read_until(b'\n', &mut bytes);
        let read = read.map_err(|error| {
            let error = explain_io(&error, lang);
            Failure::Usage(say!(lang, "无法读取标准输入：{error}", "cannot read standard input: {error}"))
        })?;
        // Until the input ends, half a UTF-16 newline is held back and is no error.
        let mut text = String::with_capacity(3 * bytes.len() + 3);
        let _ = encoding_rs::UTF_8.new_decoder().decode_to_string(&bytes, &mut text, read == 0);
        if text.split_whitespace().count() >= words || read == 0 {
            return Ok(text.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
}

/// The answer to `--count`, `--nth` or `--random`.
fn one_line(knight: &Knight, options: &Options) -> Result<Option<String>, Failure> {
    if options.get("count").is_some() {
        return Ok(Some(knight.solver.count().to_string()));
    }
    let number = if options.get("random").is_some() {
        match options.big("seed", 0, &u64::MAX.into())? {
            Some(seed) => {
                let mut random = fastrand::Rng::with_seed(u64::try_from(seed).unwrap_or_default());
                knight.solver.random_number(|bytes| random.fill(bytes))
            }
            None => knight
                .solver
                .random_number(|bytes| getrandom::fill(bytes).expect("the system has no randomness")),
        }
    } else if options.get("nth").is_some() {
        knight.solver.read_number(options, "nth")?
    } else {
        None
    };
    Ok(number.and_then(|number| knight.line(&number)))
}

fn announce(knight: &Knight, options: &Options) {
    let count = knight.solver.count();
    let about = short(&count);
    let exact = if about.contains('×') { format!("{count} ({about})") } else { count.to_string() };
    note(&say!(
        options.lang(),
        "一共有 {exact} 条路线，多得列不完。可以用 --limit N 只列前 N 条，或用 --count 只求条数。",
        "there are {exact} routes, too many to list. Use --limit N for the first N, or --count."
    ));
}

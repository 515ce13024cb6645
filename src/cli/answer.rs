//! `qipan stones` and `qipan knight`.

use super::{Failure, note, output, with_flags};
use clap::ArgMatches;
use qipan::figure::{Figure, Problem};
use qipan::knight::Knight;
use qipan::number::{saturate, short};
use qipan::{BigUint, Options, Puzzle, say};
use std::io::{self, BufRead, IsTerminal, Read};

/// More routes than this are hundreds of gigabytes, so the listing is announced first.
const ENDLESS: u64 = 1_000_000_000;

/// More than any judge's input for n, so that an endless pipe is not read to its end.
const MAX_INPUT: u64 = 4096;

pub fn print(puzzle: Puzzle, mut options: Options, flags: &ArgMatches) -> Result<(), Failure> {
    if puzzle == Puzzle::Stones && options.get("n").is_none() {
        // The other options are read first, so that a bad one does not wait for input.
        Figure::new(puzzle, &options)?;
        let n = read_n(&options)?;
        options = options.with("n", &n);
    }
    let figure = Figure::new(puzzle, &options)?;
    let line = match (figure.step()?, figure.problem()) {
        (Some(step), _) => Some(figure.line(&step)?),
        (None, Problem::Knight(knight)) => {
            one_line(knight, &with_flags(options.clone(), flags, &["count", "nth", "random", "seed"]))?
        }
        (None, Problem::Stones(..)) => None,
    };
    warn(&figure);
    if let Some(line) = line {
        return Ok(output::print(&(line + "\n"))?);
    }
    if let Problem::Knight(knight) = figure.problem() {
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

fn read_n(options: &Options) -> Result<String, Failure> {
    let (lang, mut bytes) = (options.lang(), Vec::new());
    let mut input = io::stdin().lock().take(MAX_INPUT);
    let typed = io::stdin().is_terminal();
    if typed {
        note(lang.pick("请输入 n，再按回车：", "type n, then Enter:"));
    }
    // A line at a time, as a judge's program would, since the pipe may stay open.
    loop {
        let read = input.read_until(b'\n', &mut bytes);
        let read = read.map_err(|error| {
            Failure::Usage(say!(
                lang,
                "无法从标准输入读取 n：{error}",
                "cannot read n from standard input: {error}"
            ))
        })?;
        // Until the input ends, half a UTF-16 newline is held back and is no error.
        let mut text = String::with_capacity(3 * bytes.len() + 3);
        let _ = encoding_rs::UTF_8.new_decoder().decode_to_string(&bytes, &mut text, read == 0);
        let line = text.lines().map(str::trim).find(|line| !line.is_empty());
        if line.is_some() || read == 0 {
            return Ok(line.unwrap_or_default().into());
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
    if saturate(&knight.line_count()) as u64 > ENDLESS {
        let count = knight.solver.count();
        let about = short(&count);
        let exact = if about.contains('×') { format!("{count} ({about})") } else { count.to_string() };
        note(&say!(
            options.lang(),
            "一共有 {exact} 条路线，多得列不完。可以用 --limit N 只列前 N 条，或用 --count 只求条数。",
            "there are {exact} routes, too many to list. Use --limit N for the first N, or --count."
        ));
    }
}

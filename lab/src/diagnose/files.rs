//! Whether a run has used the files that a contest's problem names, and has closed them too soon.

use super::findings::{Finding, Kind};
use crate::build::Build;
use crate::cause_kind::CauseKind;
use crate::phrase::{Phrase, phrase};
use crate::run::{Ending, Run};
use crate::source::QUOTED;
use crate::trace::execution::{Closed, Opened};
use crate::trace::uses::Use;
use qipan::answer::Answer;

/// The input's side, or the output's.
struct Side {
    is_input: bool,
    file: String,
}

/// What the problem's files are called before their dot, if it has any.
pub fn stem(answer: &dyn Answer) -> Option<&str> {
    Some(answer.rules()?.file.as_str()).filter(|stem| !stem.is_empty())
}

/// Whether both files are named only where `ONLINE_JUDGE` leaves that out. Some contests define it, and some do not.
pub fn is_left_to_judge(build: &Build, run: &Run, stem: &str) -> bool {
    run.opened.is_empty()
        && build.written.has("ONLINE_JUDGE")
        && ["in", "out"].iter().all(|ending| build.left_out.contains(&format!("\"{stem}.{ending}\"")))
}

impl Side {
    fn has(&self, opened: &Opened) -> bool {
        opened.stream.map_or(opened.mode.starts_with('r') == self.is_input, |stream| {
            stream == u32::from(!self.is_input)
        })
    }

    fn statement(&self) -> String {
        let (mode, stream) = if self.is_input { ("r", "stdin") } else { ("w", "stdout") };
        format!("freopen(\"{}\", \"{mode}\", {stream});", self.file)
    }

    /// The kind, the words and the line of what is wrong on this side, if anything is.
    fn fault(&self, build: &Build, run: &Run) -> Option<(CauseKind, Phrase, Option<u32>)> {
        let (file, right) = (&self.file, self.statement());
        let is_named = |opened: &Opened| opened.name.trim_start_matches("./") == file;
        let is_in_mode = |opened: &Opened| opened.mode.starts_with('r') == self.is_input;
        let mut all = run.opened.iter().filter(|opened| self.has(opened));
        // The last freopen decides where a stream leads, and other files may be opened beside it.
        let used = all.clone().rfind(|opened| opened.stream.is_some()).filter(|last| is_named(last));
        let used = used
            .or(all.clone().find(|opened| opened.stream.is_none() && is_named(opened)))
            .or(all.next_back());
        let Phrase(side_zh, side) =
            if self.is_input { phrase!("输入", "input") } else { phrase!("输出", "output") };
        let Some(used) = used else {
            // A run that has been cut short might have opened it later.
            let is_late = matches!(run.ending, Ending::Exited(_)) && !self.is_input;
            let is_used = if self.is_input { run.has_read } else { !run.output.is_empty() };
            let message = phrase!(
                "程序没有打开{side_zh}文件 {file}。请在 main 的开头写上 {right}",
                "The program does not open its {side} file, {file}. Start main with {right}"
            );
            return (is_late || is_used).then_some((CauseKind::NoFile, message, None));
        };
        let Opened { name, mode, .. } = used;
        let message = match () {
            _ if !is_named(used) => phrase!(
                "{side_zh}文件应该是“{file}”，程序打开的却是“{name}”。",
                "The {side} file must be \"{file}\", but the program opens \"{name}\"."
            ),
            _ if !is_in_mode(used) => {
                phrase!(
                    "{file} 的打开方式写成了“{mode}”，应该是 {right}",
                    "{file} is opened with \"{mode}\": write {right}"
                )
            }
            _ if used.is_late && self.is_input => phrase!(
                "程序先读入数据，后打开 {file}。freopen 要写在所有读入之前。",
                "The program reads before it opens {file}. The freopen must come first."
            ),
            _ if used.is_late => phrase!(
                "程序先输出，后打开 {file}。freopen 要写在所有输出之前。",
                "The program prints before it opens {file}. The freopen must come first."
            ),
            _ => return None,
        };
        let source = &build.written;
        let mut places =
            source.text.match_indices(&format!("\"{name}\"")).map(|(at, _)| at).collect::<Vec<_>>();
        places.retain(|at| source.code[*at..].starts_with(QUOTED));
        // One name for both files is wrong where it is the second.
        let place = if self.is_input { places.first() } else { places.last() };
        let is_only_late = is_named(used) && is_in_mode(used);
        let kind = if is_only_late { CauseKind::LateFile } else { CauseKind::WrongFile };
        Some((kind, message, place.map(|at| source.line_of(*at))))
    }
}

/// `is_right` says whether what the run has printed is.
pub fn check(build: &Build, answer: &dyn Answer, run: &Run, is_right: bool) -> Option<Finding> {
    let stem = stem(answer).filter(|stem| !is_left_to_judge(build, run, stem))?;
    let sides = [(true, "in"), (false, "out")]
        .map(|(is_input, ending)| Side { is_input, file: format!("{stem}.{ending}") });
    let (kind, message, line) = sides.iter().find_map(|side| side.fault(build, run))?;
    let score = match is_right {
        true => phrase!(
            "答案算对了，但文件不对，比赛里只能得 0 分。",
            "The answer is right, but its files are not, which scores 0."
        ),
        false => phrase!("文件不对，比赛里只能得 0 分。", "Its files are not right, which scores 0."),
    };
    Some(Finding { line, ..Finding::new(Kind::Files, score.then(&message), None).of_kind(kind) })
}

fn of_closing(kind: Kind, closed: &Closed, message: Phrase) -> Finding {
    let line = Some(closed.line).filter(|line| *line > 0);
    Finding { line, ..Finding::new(kind, message, None).of_kind(CauseKind::EarlyClose) }
}

/// A stream that is used after its `fclose`. All that the run does from there on may be the effect of that.
pub fn used_when_closed(run: &Run) -> Option<Finding> {
    let closed = run.closed.iter().find(|closed| closed.is_used_after)?;
    let message = match closed.stream {
        0 => phrase!(
            "fclose(stdin) 之后程序还在读入，什么也读不到。fclose 要写在最后，不写也可以。",
            "The program reads after fclose(stdin), and gets nothing. Put the fclose last, or leave it out."
        ),
        _ => phrase!(
            "fclose(stdout) 之后程序还在输出，这些输出都丢了。fclose 要写在最后，不写也可以。",
            "The program prints after fclose(stdout), and all of that is lost. Put the fclose last, or leave it out."
        ),
    };
    Some(of_closing(Kind::NoValue, closed, message))
}

/// What an unsynchronised `cout` still holds when its file is closed is printed here, but never by g++'s library.
pub fn lost_output(run: &Run, is_judged: bool) -> Option<Finding> {
    run.uses.iter().find(|(used, _)| *used == Use::Unsync)?;
    let closed = run.closed.iter().find(|closed| closed.is_unflushed)?;
    let message = phrase!(
        "写了 sync_with_stdio(false) 以后，cout 会先把输出存着；fclose(stdout) 一关文件，存着的输出在评测系统上就丢了。请删掉这句 fclose。",
        "After sync_with_stdio(false), cout keeps its output back. On a judge, fclose(stdout) then closes the file before that is written: delete the fclose."
    );
    Some(of_closing(if is_judged { Kind::Files } else { Kind::Risk }, closed, message))
}

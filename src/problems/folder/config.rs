//! A problem's settings, one to a line. The file's name, `time` and `filename` are Hydro's, so either reads the other's.

use super::About;
use crate::answer::text::{MAX_SECONDS, MIN_SECONDS, Rules};
use crate::options::excerpt;
use crate::phrase::{Phrase, phrase};

pub const NAME: &str = "config.yaml";

pub fn checker(name: &str) -> Phrase {
    phrase!(
        "本站不运行 {name}（Special Judge），只按文字比较输出。答案不唯一时，对的程序也可能被判错。",
        "The checker {name} is not run: outputs are compared as text. Where several are right, a right program may be called wrong."
    )
}

/// Hydro takes a number with no unit as milliseconds.
fn seconds(value: &str) -> Option<f64> {
    let (number, per_second) = match value.strip_suffix('s') {
        Some(number) if !number.ends_with('m') => (number, 1.0),
        _ => (value.trim_end_matches("ms"), 1000.0),
    };
    number.trim().parse::<f64>().ok().map(|number| number / per_second).filter(|seconds| *seconds > 0.0)
}

/// Returns what is to be said of the settings that cannot be followed.
pub fn read(text: &str, about: &mut About) -> Result<Vec<Phrase>, Phrase> {
    let mut remarks = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let Some((key, value)) = line.split(" #").next().and_then(|line| line.split_once(':')) else {
            continue;
        };
        let value = value.trim().trim_matches(['"', '\'']);
        let bad = |Phrase(zh, en)| {
            let found = excerpt(value);
            phrase!(
                "{NAME} 第 {number} 行：{key} 应该是{zh}，实际是“{found}”。",
                "{NAME}, line {number}: for {key}, expected {en}, found \"{found}\"."
            )
        };
        match key {
            _ if ["", "null", "[]"].contains(&value) && key != "subtasks" => {}
            "time" => {
                let asked = seconds(&value.to_ascii_lowercase())
                    .ok_or_else(|| bad(phrase!(" 1s 或 500ms 这样的时间", "a time such as 1s or 500ms")))?;
                let kept = *about.rules.seconds.insert(asked.clamp(MIN_SECONDS, MAX_SECONDS));
                remarks.extend((kept != asked).then(|| phrase!(
                    "{NAME} 里的时限是 {asked} 秒。本站的时限在 {MIN_SECONDS}～{MAX_SECONDS} 秒之间，所以按 {kept} 秒评测。",
                    "{NAME} allows {asked} s. A limit here is from {MIN_SECONDS} to {MAX_SECONDS} s, so it is {kept} s."
                )));
            }
            "filename" => about.rules.file = value.into(),
            "ignore_spacing" => {
                about.rules.ignores_spacing = value
                    .to_lowercase()
                    .parse()
                    .map_err(|_| bad(phrase!(" true 或 false", "true or false")))?
            }
            "largest_size" => {
                let size = value.parse().ok().filter(|size| *size > 0);
                about.largest_size =
                    Some(size.ok_or_else(|| bad(phrase!("正整数", "a whole number above 0")))?)
            }
            "checker" | "interactor" => remarks.push(checker(value)),
            "subtasks" if value != "[]" => remarks.push(phrase!(
                "{NAME} 里的子任务本站不用：每组数据的分值和时限都相同。",
                "The subtasks of {NAME} are not used: every test has the same weight and time limit."
            )),
            _ => {}
        }
    }
    Ok(remarks)
}

/// Empty where nothing has been set.
pub fn write(About { rules: Rules { seconds, file, ignores_spacing }, largest_size, .. }: &About) -> String {
    let lines = [
        seconds.map(|seconds| format!("time: {}ms\n", (1000.0 * seconds).round())),
        (!file.is_empty()).then(|| format!("filename: {file}\n")),
        ignores_spacing.then(|| "ignore_spacing: true\n".into()),
        largest_size.map(|size| format!("largest_size: {size}\n")),
    ];
    lines.into_iter().flatten().collect()
}

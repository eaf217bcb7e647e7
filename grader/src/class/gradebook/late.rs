//! How many days late a submission is, by the best source that there is for its time.

use super::moodle::Submitted;
use super::roster::{self, Member};
use crate::class::names;
use crate::class::store::HandedIn;
use anyhow::{Context, Result, bail};
use jiff::civil::{Date, DateTime};
use jiff::fmt::temporal::{Pieces, PiecesOffset};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use piskvorky::assignment::{Deadline, Late};
use regex_lite::Regex;
use std::collections::HashMap;
use std::sync::LazyLock;

const DAY: u64 = 24 * 60 * 60;
/// How each month's name begins in a date in English, Czech or Slovak, without accents.
const MONTHS: [&[&str]; 12] = [
    &["jan", "led"],
    &["feb", "uno"],
    &["mar", "bre"],
    &["apr", "dub"],
    &["may", "kve", "maj"],
    &["jun", "cervn", "cerven"],
    &["jul", "cervenc", "cervenec"],
    &["aug", "srp"],
    &["sep", "zar"],
    &["oct", "rij", "okt"],
    &["nov", "lis"],
    &["dec", "pro"],
];
const LATE_WORDS: [&str; 5] = ["late", "pozde", "zpozdenim", "neskoro", "oneskorenim"];

#[derive(Clone)]
pub struct Policy {
    pub cost_per_day: f64,
    deadline: Timestamp,
    grace: SignedDuration,
    /// The one that a time without an offset is in.
    zone: TimeZone,
    /// By slug.
    extensions: HashMap<String, Timestamp>,
}

#[derive(Default)]
pub struct Lateness {
    /// Those that are certain.
    pub days: u64,
    /// Why it may be more, and by how many days.
    pub doubt: Option<(String, u64)>,
}

impl Policy {
    /// Also warns of each extension that fits nobody.
    pub fn new(late: &Late, members: &[Member], warnings: &mut Vec<String>) -> Result<Policy> {
        let (deadline, zone) = moment(&late.deadline, TimeZone::system())?;
        let (directory, mut extensions) = (roster::directory(members), HashMap::new());
        for (who, until) in &late.extensions {
            let places = Some(directory.by_id(who)).filter(|places| !places.is_empty());
            match places.unwrap_or_else(|| directory.by_name(who))[..] {
                [] => warnings.push(format!("The extension for {who} fits nobody in the class.")),
                [place] => {
                    let slug = members[place].student.as_ref().map(|it| it.slug.clone());
                    extensions.insert(slug.unwrap_or_default(), moment(until, zone.clone())?.0);
                }
                _ => bail!("the extension for {who} fits several students; give the id"),
            }
        }
        let grace = SignedDuration::from_mins(late.grace_minutes.into());
        Ok(Policy { cost_per_day: late.cost_per_day, deadline, grace, zone, extensions })
    }

    pub fn lateness(&self, slug: &str, handed: HandedIn, moodle: Option<Submitted>) -> Lateness {
        let extension = self.extensions.get(slug).copied();
        let days = |at: Timestamp| match at.duration_since(extension.unwrap_or(self.deadline)) {
            over if over <= self.grace => 0,
            over => over.as_secs().unsigned_abs().div_ceil(DAY),
        };
        let doubt = |text: String, days| Lateness { days: 0, doubt: Some((text, days)) };
        let status = moodle.as_ref().map(|it| names::words(it.status)).unwrap_or_default();
        let dated = moodle.and_then(|it| self.zone.to_timestamp(date(it.date)?).ok());
        let by_status = || self.deadline.checked_add(overdue(&status)?).ok();
        if let Some(at) = handed.at.or(dated).or_else(by_status) {
            let has_moodles_extension = status.iter().any(|it| it.starts_with("extension"));
            return match days(at) {
                days if days > 0 && has_moodles_extension && extension.is_none() => doubt(
                    "Moodle shows an extension that the assignment file has not.".into(),
                    days,
                ),
                days => Lateness { days, doubt: None },
            };
        }
        match handed.is_marked_late {
            Some(true) => Lateness {
                days: u64::from(extension.is_none() && self.grace.is_zero()),
                ..doubt("Canvas marks it as late, and does not say by how many days.".into(), 1)
            },
            Some(false) => Lateness::default(),
            None if status.starts_with(&["submitted".into()]) => Lateness::default(),
            None => match handed.file_date.filter(|&at| days(at) > 0) {
                Some(at) => {
                    let shown = at
                        .to_zoned_datetime(self.zone.clone())
                        .strftime("%Y-%m-%d %H:%M")
                        .to_string();
                    doubt(format!("Only a file's date is known, {shown}, which is late."), days(at))
                }
                None => Lateness::default(),
            },
        }
    }
}

/// A date alone means its end.
fn moment(deadline: &Deadline, usual: TimeZone) -> Result<(Timestamp, TimeZone)> {
    let read = || {
        let pieces = Pieces::parse(deadline.as_str())?;
        let zone = match pieces.offset() {
            Some(PiecesOffset::Numeric(offset)) => TimeZone::fixed(offset.offset()),
            Some(_) => TimeZone::UTC,
            None => usual,
        };
        let time = pieces.time().unwrap_or(jiff::civil::time(23, 59, 59, 0));
        anyhow::Ok((zone.to_timestamp(pieces.date().to_datetime(time))?, zone))
    };
    read().with_context(|| format!("cannot use the deadline {}", deadline.as_str()))
}

/// Such as `Monday, 7 December 2026, 9:00 AM` or `Pondělí, 7. prosince 2026, 09.00`.
fn date(text: &str) -> Option<DateTime> {
    static DATE: LazyLock<Regex> = LazyLock::new(|| {
        let day = r"(?:(?<day>\d+) (?<month>[a-z]+)|(?<month2>[a-z]+) (?<day2>\d+))";
        let time = r"(?<hour>\d+) (?<minute>\d+)(?: (?<half>am|pm))?";
        Regex::new(&format!(r"{day} (?<year>\d{{4}}) {time}$")).expect("it is valid")
    });
    let words = names::words(text).join(" ");
    let parts = DATE.captures(&words)?;
    let part = |names: &[&str]| names.iter().find_map(|it| parts.name(it)).map(|it| it.as_str());
    let month = part(&["month", "month2"])?;
    let month = MONTHS.iter().rposition(|all| all.iter().any(|it| month.starts_with(it)))? + 1;
    let (year, day) = (part(&["year"])?.parse().ok()?, part(&["day", "day2"])?.parse().ok()?);
    let hour: i8 = part(&["hour"])?.parse().ok()?;
    let hour = part(&["half"]).map_or(hour, |half| hour % 12 + if half == "pm" { 12 } else { 0 });
    let time = jiff::civil::Time::new(hour, part(&["minute"])?.parse().ok()?, 0, 0).ok()?;
    Some(Date::new(year, month as i8, day).ok()?.to_datetime(time))
}

/// The time in a status such as `Submitted for grading - 2 days 9 hours late`.
fn overdue(status: &[String]) -> Option<SignedDuration> {
    status.iter().find(|word| LATE_WORDS.contains(&word.as_str()))?;
    let seconds = status.windows(2).filter_map(|pair| {
        let unit = match pair[1].chars().next()? {
            'y' | 'r' => 365 * DAY,
            'd' => DAY,
            'h' => 3600,
            'm' => 60,
            's' => 1,
            _ => return None,
        };
        Some(u64::from(pair[0].parse::<u16>().ok()?) * unit)
    });
    Some(SignedDuration::from_secs(seconds.reduce(|sum, part| sum + part)? as i64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_moodles_dates_in_each_language() {
        for (text, expected) in [
            ("Monday, 7 December 2026, 9:00 AM", "2026-12-07T09:00:00"),
            ("Monday, December 7, 2026, 12:05 AM", "2026-12-07T00:05:00"),
            ("Úterý, 7. července 2026, 21.30", "2026-07-07T21:30:00"),
            ("Nedeľa, 7 júna 2026, 12:30 PM", "2026-06-07T12:30:00"),
        ] {
            assert_eq!(date(text).map(|it| it.to_string()).as_deref(), Some(expected));
        }
        assert_eq!(date("-"), None);
    }
}

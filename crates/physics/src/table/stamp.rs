//! Dates and times, in the ways that loggers and spreadsheets write them.

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// Days before each month of a leap year.
pub const DAYS_BEFORE: [u32; 13] = [0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335, 366];
/// A spreadsheet's number for 1 January 1970.
const UNIX_EPOCH_SERIAL: f64 = 25_569.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Stamp {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    /// Written like 03/04/2024: the month and the day may be the other way round.
    pub swappable: bool,
    /// Into the day; 24:00 is allowed.
    pub seconds: f64,
}

impl Stamp {
    /// A date, a time of day, or both; or a spreadsheet's serial day, or Unix time. A zone is ignored.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match text.replace(',', ".").parse::<f64>() {
            Ok(serial) if (10_000.0..100_000.0).contains(&serial) => {
                return Some(Self::from_unix((serial - UNIX_EPOCH_SERIAL) * 86_400.0));
            }
            Ok(unix) if (1e8..1.9e9).contains(&unix) => return Some(Self::from_unix(unix)),
            _ => {}
        }
        let mut runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let mut stamp = Self::default();
        let first = runs.clone().next()?;
        let mut next = || runs.next()?.parse::<u32>().ok();
        if text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(':') && first.len() <= 2 {
            // A time of day alone.
        } else if first.len() >= 8 {
            // 20180101:0000, or 2018010100.
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            let part = |from: usize, to: usize| digits.get(from..to).and_then(|part| part.parse::<u32>().ok());
            let seconds = part(8, 10).unwrap_or(0) * 3600 + part(10, 12).unwrap_or(0) * 60 + part(12, 14).unwrap_or(0);
            return Some(Self {
                year: part(0, 4)?,
                month: part(4, 6)?,
                day: part(6, 8)?,
                swappable: false,
                seconds: seconds.into(),
            });
        } else if let Some(month) = MONTHS.iter().position(|month| text.contains(month)) {
            let (a, b) = (next()?, next()?);
            (stamp.month, stamp.day, stamp.year) =
                if a > 31 { (month as u32 + 1, b, a) } else { (month as u32 + 1, a, b) };
        } else if first.len() == 4 {
            (stamp.year, stamp.month, stamp.day) = (next()?, next()?, next()?);
        } else {
            (stamp.month, stamp.day, stamp.year, stamp.swappable) = (next()?, next()?, next()?, true);
        }

        // What follows a sign after the time is the zone.
        let clock_end = text.find(':').and_then(|colon| text[colon..].find(['+', '-']).map(|sign| colon + sign));
        let zone_runs = clock_end
            .map_or(0, |end| text[end..].split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count());
        let mut clock: Vec<&str> = runs.take(8).collect();
        clock.truncate(clock.len().saturating_sub(zone_runs));
        let part = |index: usize| clock.get(index).map_or(Some(0.0), |part| part.parse::<f64>().ok());
        let hour = match (part(0)?, text.contains("am"), text.contains("pm")) {
            (hour, true, _) => hour % 12.0,
            (hour, _, true) => hour % 12.0 + 12.0,
            (hour, ..) => hour,
        };
        let fraction = clock.get(3).map_or(Some(0.0), |digits| format!("0.{digits}").parse::<f64>().ok())?;
        stamp.seconds = hour * 3600.0 + part(1)? * 60.0 + part(2)? + fraction;
        (stamp.seconds <= 86_400.0).then_some(stamp)
    }

    /// The inverse of the day count in [`Self::unix`].
    fn from_unix(seconds: f64) -> Self {
        // Serial days are rounded, so 01:00 can arrive as 00:59:59.97.
        let seconds =
            if (seconds - seconds.round()).abs() < 0.45 && (seconds / 60.0 - (seconds / 60.0).round()).abs() < 0.01 {
                seconds.round()
            } else {
                seconds
            };
        let days = (seconds / 86_400.0).floor();
        let start = |year, month| Self { year, month, day: 1, ..Self::default() }.unix(false).unwrap_or(0.0) / 86_400.0;
        let guess = (1971.0 + days / 365.25) as u32;
        let year = (guess - 2..=guess).rev().find(|&year| start(year, 1) <= days).unwrap_or(guess);
        let month = (1..=12).rev().find(|&month| start(year, month) <= days).unwrap_or(1);
        Self {
            year,
            month,
            day: (days - start(year, month)) as u32 + 1,
            swappable: false,
            seconds: seconds - days * 86_400.0,
        }
    }

    /// The day of a leap year, from 0, if the date is one.
    pub fn day_of_year(self, swapped: bool) -> Option<u32> {
        let (month, day) = if swapped && self.swappable { (self.day, self.month) } else { (self.month, self.day) };
        let (before, after) = (DAYS_BEFORE.get(month.checked_sub(1)? as usize)?, DAYS_BEFORE.get(month as usize)?);
        (1..=after - before).contains(&day).then(|| before + day - 1)
    }

    /// Seconds since 1970; for a time of day alone, since midnight.
    pub fn unix(self, swapped: bool) -> Option<f64> {
        if (self.year, self.month, self.day) == (0, 0, 0) {
            return Some(self.seconds);
        }
        let (year, day) = (i64::from(self.year), i64::from(self.day_of_year(swapped)?));
        let leap_days = |year: i64| year / 4 - year / 100 + year / 400;
        let lacks_29_february = leap_days(year) == leap_days(year - 1) && day >= 60;
        let days = (year - 1970) * 365 + leap_days(year - 1) - leap_days(1969) + day - i64::from(lacks_29_february);
        Some(days as f64 * 86_400.0 + self.seconds)
    }
}

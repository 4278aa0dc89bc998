//! A tally as text, JSON or CSV.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use popping_solver::stats::{Bin, Extreme, Tally};
use popping_solver::text::json_string;
use unicode_width::UnicodeWidthStr;

use crate::system::console::shown;
use crate::words::stats as words;

/// In thousandths, each with its name in per cent.
const QUANTILES: [(u32, &str); 7] =
    [(1, "0.1"), (10, "1"), (250, "25"), (500, "50"), (750, "75"), (990, "99"), (999, "99.9")];
/// With the figures above them and a prompt below, they fit a screen of 24 lines.
const MOST_BINS: u64 = 14;
const SCREEN_WIDTH: usize = 79;
const LABEL_WIDTH: usize = 12;

pub struct Figures<'a> {
    pub tally: &'a Tally,
    /// None, if the boards were made.
    pub paths: &'a [PathBuf],
    pub seed: Option<u64>,
    pub is_complete: bool,
}

impl Figures<'_> {
    pub fn text(&self) -> String {
        let tally = self.tally;
        let mut text = labelled(&words::boards(), tally.boards());
        let (Some(mean), Some(deviation)) = (tally.mean(), tally.standard_deviation()) else {
            return text;
        };
        text += &labelled(&words::mean(), format!("{mean:.3}"));
        text += &labelled(&words::standard_deviation(), format!("{deviation:.3}"));
        for (label, extreme) in [(words::fewest(), &tally.fewest), (words::most(), &tally.most)] {
            text.extend(extreme.iter().map(|extreme| labelled(&label, self.with_case(extreme))));
        }
        text + &self.percentiles() + "\n" + &self.histogram()
    }

    fn with_case(&self, extreme: &Extreme) -> String {
        match self.file_of(extreme) {
            Some(path) => words::in_case_of(extreme.clicks, extreme.case, &shown(path)),
            None => words::in_case(extreme.clicks, extreme.case),
        }
    }

    /// Its file, if there are several.
    fn file_of(&self, extreme: &Extreme) -> Option<&Path> {
        (self.paths.len() > 1).then(|| self.paths[extreme.input].as_path())
    }

    fn percentiles(&self) -> String {
        let mut names = String::new();
        let mut values = String::new();
        for (per_mille, name) in QUANTILES {
            let name = format!("{name}%");
            let value = self.tally.quantile(per_mille).unwrap_or_default().to_string();
            let width = name.len().max(value.len());
            if LABEL_WIDTH + names.len() + width <= SCREEN_WIDTH {
                names += &format!("{name:width$}  ");
                values += &format!("{value:width$}  ");
            }
        }
        labelled(&words::percentiles(), names.trim_end())
            + &labelled(&words::clicks(), values.trim_end())
    }

    fn histogram(&self) -> String {
        let bins = self.tally.histogram(MOST_BINS);
        let columns = |&Bin { first, last, boards }: &Bin| {
            let clicks = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let percent = 100.0 * boards as f64 / self.tally.boards() as f64;
            [clicks, boards.to_string(), format!("{percent:.2}%")]
        };
        let rows = Vec::from_iter(bins.iter().map(columns));
        let [clicks_width, boards_width, share_width] =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
        let room = SCREEN_WIDTH.saturating_sub(clicks_width + boards_width + share_width + 6);
        let tallest = bins.iter().map(|bin| bin.boards).max().unwrap_or(1);

        let mut text = String::new();
        for (bin, [clicks, boards, share]) in bins.iter().zip(rows) {
            let length = (bin.boards as f64 / tallest as f64 * room as f64 + 0.5) as usize;
            let line = format!(
                "{clicks:>clicks_width$}  {boards:>boards_width$}  {share:>share_width$}  {}",
                "#".repeat(length)
            );
            text.extend([line.trim_end(), "\n"]);
        }
        text
    }

    pub fn json(&self) -> String {
        let tally = self.tally;
        let mut fields = vec![
            ("boards".to_owned(), tally.boards().to_string()),
            ("mean".to_owned(), or_null(tally.mean())),
            ("sd".to_owned(), or_null(tally.standard_deviation())),
        ];
        for (name, extreme) in [("min", tally.fewest.as_ref()), ("max", tally.most.as_ref())] {
            fields.push((name.to_owned(), or_null(extreme.map(|extreme| extreme.clicks))));
            fields.push((format!("{name}_case"), or_null(extreme.map(|extreme| extreme.case))));
            if let Some(path) = extreme.and_then(|extreme| self.file_of(extreme)) {
                fields.push((format!("{name}_file"), json_string(&path.to_string_lossy())));
            }
        }
        let percentiles =
            QUANTILES.map(|(per_mille, name)| (name, or_null(tally.quantile(per_mille))));
        fields.extend([
            ("percentiles".to_owned(), object(percentiles)),
            ("seed".to_owned(), or_null(self.seed)),
            ("complete".to_owned(), self.is_complete.to_string()),
            ("counts".to_owned(), object(tally.counts())),
        ]);
        object(fields) + "\n"
    }

    pub fn csv(&self) -> String {
        let mut text = String::from("clicks,boards,cumulative_share\n");
        let mut passed = 0;
        for (clicks, boards) in self.tally.counts() {
            passed += boards;
            text += &format!("{clicks},{boards},{}\n", passed as f64 / self.tally.boards() as f64);
        }
        text
    }
}

fn labelled(label: &str, value: impl Display) -> String {
    format!("{label}{}{value}\n", " ".repeat(LABEL_WIDTH.saturating_sub(label.width())))
}

/// The names need no escapes, and the values are JSON already.
fn object(fields: impl IntoIterator<Item = (impl Display, impl Display)>) -> String {
    let fields = fields.into_iter().map(|(name, value)| format!("\"{name}\":{value}"));
    format!("{{{}}}", Vec::from_iter(fields).join(","))
}

fn or_null(value: Option<impl Display>) -> String {
    value.map_or_else(|| "null".to_owned(), |value| value.to_string())
}

//! The map as a self-contained SVG picture.
//!
//! The board is drawn in units of one cell. Cells of one colour make one path of horizontal
//! stretches, which keeps a large picture small.

use std::fmt::{self, Write};

use super::map::{Map, Role};
use crate::Cell;
use crate::words::{Lang, Words, drawing};

/// For the zeros and the rim of an opening: Okabe and Ito's colours for colour-blind readers, and
/// tints of them. Outlines and symbols say the same without colour.
const COLOURS: [[&str; 2]; 6] = [
    ["#56b4e9", "#c4e5f7"],
    ["#e69f00", "#f7dda6"],
    ["#009e73", "#a6ddce"],
    ["#cc79a7", "#edd0e0"],
    ["#f0e442", "#faf6bd"],
    ["#0072b2", "#9cc3de"],
];
const INK: &str = "#1a1a1a";
const MINE: &str = "#b9b9b9";
/// Past this side, digits would be too small to read.
const MAX_DETAILED_SIDE: usize = 60;
const MARGIN: usize = 36;
const LEGEND_STEP: usize = 24;
const LEAST_WIDTH: usize = 500;

impl Map<'_> {
    /// The board with row and column numbers, a legend and the sum, as an SVG document.
    pub fn to_svg_in(&self, lang: Lang) -> String {
        let side = self.board.width().max(self.board.height());
        let scale = if side <= MAX_DETAILED_SIDE {
            (720 / side).clamp(18, 40)
        } else {
            1000_usize.div_ceil(side)
        };
        let mut picture = Picture {
            map: self,
            lang,
            scale,
            is_detailed: side <= MAX_DETAILED_SIDE,
            svg: String::new(),
        };
        // Writing to a string cannot fail.
        let _ = picture.draw();
        picture.svg
    }
}

struct Picture<'a> {
    map: &'a Map<'a>,
    lang: Lang,
    /// Pixels to a cell.
    scale: usize,
    is_detailed: bool,
    svg: String,
}

impl Picture<'_> {
    fn draw(&mut self) -> fmt::Result {
        let (board, scale, sum) = (self.map.board, self.scale, self.map.clicks.words(self.lang));
        let legend_top = 2 * MARGIN + board.height() * scale;
        let width = (2 * MARGIN + board.width() * scale).max(LEAST_WIDTH);
        let height = legend_top + 6 * LEGEND_STEP;
        writeln!(
            self.svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Verdana,DejaVu Sans,sans-serif" fill="{INK}">
<title>{sum}</title>
<rect width="{width}" height="{height}" fill="white"/>
<g transform="translate({MARGIN} {MARGIN}) scale({scale})" fill="none">"#
        )?;
        self.fill_cells()?;
        self.outline()?;
        self.mark_cells()?;
        writeln!(self.svg, "</g>")?;
        self.write_numbers()?;
        self.write_legend(legend_top)?;
        writeln!(self.svg, "</svg>")
    }

    fn fill_cells(&mut self) -> fmt::Result {
        let (map, labels) = (self.map, self.map.labels(COLOURS.len()));
        let colour_of = |cell| match map.part(cell) {
            Role::Mine => MINE,
            Role::Isolated => "white",
            Role::Zero(opening) => COLOURS[labels[opening as usize]][0],
            Role::Rim(opening) => COLOURS[labels[opening as usize]][1],
        };
        writeln!(self.svg, r#"<g transform="translate(0 .5)" shape-rendering="crispEdges">"#)?;
        for &colour in COLOURS.as_flattened().iter().chain(&[MINE]) {
            let path =
                across(map.board.height(), map.board.width(), |cell| colour_of(cell) == colour);
            if !path.is_empty() {
                writeln!(self.svg, r#"<path stroke="{colour}" d="{path}"/>"#)?;
            }
        }
        writeln!(self.svg, "</g>")
    }

    fn outline(&mut self) -> fmt::Result {
        let (map, rows, cols) = (self.map, self.map.board.height(), self.map.board.width());
        let pixel = 1.0 / self.scale as f64;
        let lines = |is_drawn: &dyn Fn(Cell, Cell) -> bool| {
            let above = |cell: Cell| Cell { row: cell.row.wrapping_sub(1), ..cell };
            let left = |cell: Cell| Cell { col: cell.col.wrapping_sub(1), ..cell };
            across(rows + 1, cols, |cell| is_drawn(cell, above(cell)))
                + &down(rows, cols + 1, |cell| is_drawn(cell, left(cell)))
        };
        let opening = |cell| map.board.contains(cell).then(|| map.part(cell).opening()).flatten();
        let grid =
            if self.is_detailed { lines(&|_, _| true) } else { format!("M0 0h{cols}v{rows}H0z") };
        writeln!(
            self.svg,
            r#"<path stroke="{INK}" stroke-opacity=".2" stroke-width="{pixel:.3}" d="{grid}"/>"#
        )?;
        let (edges, width) = (
            lines(&|one, other| opening(one) != opening(other)),
            if self.is_detailed { 2.0 * pixel } else { 0.18 },
        );
        writeln!(
            self.svg,
            r#"<path stroke="{INK}" stroke-width="{width:.3}" stroke-linecap="square" d="{edges}"/>"#
        )
    }

    /// Dots are lines of no length with round ends.
    fn mark_cells(&mut self) -> fmt::Result {
        let map = self.map;
        let at = |Cell { row, col }| format!("M{col} {row}h0");
        let clicks: String = map.starts.iter().copied().map(at).collect();
        writeln!(
            self.svg,
            r#"<g transform="translate(.5 .5)" stroke="{INK}" stroke-linecap="round">"#
        )?;
        if self.is_detailed {
            let cells = |part| map.board.cells().filter(move |&cell| map.part(cell) == part);
            let mines: String = cells(Role::Mine).map(at).collect();
            let spikes =
                mines.replace("h0", "m-.32 0h.64m-.32-.32v.64m-.23-.55l.46.46m0-.46l-.46.46");
            let rings: String = cells(Role::Isolated).map(at).chain([clicks.clone()]).collect();
            let rings = rings.replace("h0", "m-.36 0a.36.36 0 1 0 .72 0a.36.36 0 1 0-.72 0");
            writeln!(
                self.svg,
                r#"<path stroke-width=".44" d="{mines}"/><path stroke-width=".07" d="{spikes}"/>"#
            )?;
            writeln!(self.svg, r#"<path stroke-width=".045" fill="white" d="{rings}"/>"#)?;
        }
        let width = if self.is_detailed { 0.28 } else { 1.0 };
        writeln!(self.svg, r#"<path stroke-width="{width}" d="{clicks}"/></g>"#)
    }

    fn write_numbers(&mut self) -> fmt::Result {
        let (map, scale) = (self.map, self.scale);
        let middle = |index: usize| MARGIN + index * scale + scale / 2;
        let step = [1, 5, 10, 20, 50]
            .into_iter()
            .find(|step| step * scale >= if self.is_detailed { 18 } else { 40 });
        writeln!(self.svg, r##"<g font-size="11" fill="#555" text-anchor="middle">"##)?;
        for col in (0..map.board.width()).step_by(step.unwrap_or(100)) {
            write!(self.svg, r#"<text x="{}" y="{}">{col}</text>"#, middle(col), MARGIN - 8)?;
        }
        for row in (0..map.board.height()).step_by(step.unwrap_or(100)) {
            write!(self.svg, r#"<text x="{}" y="{}">{row}</text>"#, MARGIN - 15, middle(row) + 4)?;
        }
        writeln!(self.svg, "</g>")?;
        if self.is_detailed {
            writeln!(self.svg, r#"<g font-size="{}" text-anchor="middle">"#, scale / 2)?;
            for cell in map
                .board
                .cells()
                .filter(|&cell| matches!(map.part(cell), Role::Rim(_) | Role::Isolated))
            {
                let (x, y) = (middle(cell.col), middle(cell.row) + scale * 9 / 50);
                write!(
                    self.svg,
                    r#"<text x="{x}" y="{y}">{}</text>"#,
                    map.board.mines_around(cell)
                )?;
            }
            writeln!(self.svg, "</g>")?;
        }
        Ok(())
    }

    fn write_legend(&mut self, top: usize) -> fmt::Result {
        let dot = |radius| format!(r#"<circle cx="9" cy="9" r="{radius}"/>"#);
        let (ring, mine) = match self.is_detailed {
            true => (
                format!(r#"<circle cx="9" cy="9" r="6.5" fill="white" stroke="{INK}"/>"#),
                dot(4.0)
                    + &format!(r#"<path stroke="{INK}" d="M3 9h12M9 3v12M5 5l8 8m0-8l-8 8"/>"#),
            ),
            false => Default::default(),
        };
        let [zero, rim] = COLOURS[0];
        let entries = [
            (zero, ring.clone() + &dot(2.5)),
            (zero, String::new()),
            (rim, String::new()),
            ("white", ring),
            (MINE, mine),
        ];
        writeln!(
            self.svg,
            r#"<text x="{MARGIN}" y="{}" font-size="15" font-weight="bold">{}</text>"#,
            top - 4,
            self.map.clicks.words(self.lang)
        )?;
        let meanings = drawing::picture_legend(self.lang);
        for (index, ((colour, symbol), meaning)) in entries.iter().zip(meanings).enumerate() {
            writeln!(
                self.svg,
                r##"<g transform="translate({MARGIN} {})"><rect width="18" height="18" fill="{colour}" stroke="#888"/>{symbol}<text x="28" y="14" font-size="13">{meaning}</text></g>"##,
                top + 10 + index * LEGEND_STEP
            )?;
        }
        Ok(())
    }
}

/// A path along each row, over the cells that pass the test.
fn across(rows: usize, cols: usize, passes: impl Fn(Cell) -> bool) -> String {
    let line = |row| {
        stretches(cols, |col| passes(Cell { row, col }))
            .into_iter()
            .map(move |(col, len)| format!("M{col} {row}h{len}"))
    };
    (0..rows).flat_map(line).collect()
}

/// A path down each column, over the cells that pass the test.
fn down(rows: usize, cols: usize, passes: impl Fn(Cell) -> bool) -> String {
    let line = |col| {
        stretches(rows, |row| passes(Cell { row, col }))
            .into_iter()
            .map(move |(row, len)| format!("M{col} {row}v{len}"))
    };
    (0..cols).flat_map(line).collect()
}

/// The start and length of each unbroken stretch of places that pass the test.
fn stretches(places: usize, passes: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let mut found: Vec<(usize, usize)> = Vec::new();
    for place in (0..places).filter(|&place| passes(place)) {
        match found.last_mut() {
            Some((start, len)) if *start + *len == place => *len += 1,
            _ => found.push((place, 1)),
        }
    }
    found
}

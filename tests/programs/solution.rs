//! A contestant's solution, which shares no code with the solver. Its argument names its flaw.

use std::io::Read;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, io, thread};

struct Case<'a> {
    flaw: &'a str,
    side: i32,
    mines: Vec<bool>,
    open: Vec<bool>,
}

impl Case<'_> {
    /// It allocates nothing, since under Wine that would take most of the time limit.
    fn around(&self, cell: usize, with_corners: bool) -> impl Iterator<Item = usize> {
        let (side, least) = (self.side, if self.flaw == "wrap" { -1 } else { 0 });
        let (row, col) = (cell as i32 / side, cell as i32 % side);
        let is_inside = move |index| least <= index && index < side;
        let wrapped = move |index| if index < 0 { index + side } else { index };
        (0..9)
            .filter(move |step| *step != 4 && (with_corners || step % 2 == 1))
            .map(move |step| (row + step / 3 - 1, col + step % 3 - 1))
            .filter(move |&(row, col)| is_inside(row) && is_inside(col))
            .map(move |(row, col)| (wrapped(row) * side + wrapped(col)) as usize)
    }

    fn is_zero(&self, cell: usize) -> bool {
        !self.mines[cell] && self.around(cell, true).all(|other| !self.mines[other])
    }

    /// Opens the cell, and returns the cells that it spreads to.
    fn open_cell(&mut self, cell: usize) -> Vec<usize> {
        let was_open = std::mem::replace(&mut self.open[cell], true);
        if was_open || !self.is_zero(cell) && self.flaw != "numbers" {
            return Vec::new();
        }
        let mut next = Vec::with_capacity(8);
        next.extend(self.around(cell, self.flaw != "four"));
        next.retain(|&other| !self.mines[other] && (self.flaw != "rim" || self.is_zero(other)));
        next
    }

    fn click_recursively(&mut self, cell: usize) {
        for next in self.open_cell(cell) {
            self.click_recursively(next);
        }
    }

    fn solve(&mut self) -> usize {
        let mut clicks = 0;
        let mut stack = Vec::new();
        for zeros_only in [self.flaw != "scan", false] {
            for cell in 0..self.mines.len() {
                if self.open[cell] || self.mines[cell] || zeros_only && !self.is_zero(cell) {
                    continue;
                }
                clicks += 1;
                stack.push(cell);
                if self.flaw == "recursive" {
                    self.click_recursively(cell);
                }
                while let Some(cell) = stack.pop() {
                    stack.extend(self.open_cell(cell));
                }
            }
        }
        clicks
    }
}

fn sleep_for_ever() -> ! {
    loop {
        thread::sleep(Duration::from_secs(60));
    }
}

/// Starts a copy of this program that sleeps, and notes its number in the file `children`.
fn leave_children() {
    let mut pids = String::new();
    for _leaves_group in [false, cfg!(target_os = "linux")] {
        let mut command = Command::new(env::current_exe().unwrap());
        #[cfg(unix)]
        if _leaves_group {
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        pids += &format!("{} ", command.arg("hang").spawn().unwrap().id());
    }
    fs::write("children.part", pids).unwrap();
    fs::rename("children.part", "children").unwrap();
}

/// How often the program has been run in this folder.
fn count_run() -> u64 {
    let runs = fs::read_to_string("runs").map_or(0, |runs| runs.parse().unwrap()) + 1;
    fs::write("runs", runs.to_string()).unwrap();
    runs
}

fn main() {
    let flaw = env::args().nth(1).unwrap_or_default();
    match flaw.as_str() {
        "hang" => sleep_for_ever(),
        "deaf" => return,
        "flood" => loop {
            print!("{}", format!("{:1000}\n", "more").repeat(100));
        },
        "crash" => {
            eprintln!("\x1b[2J{:?}", Vec::from_iter(env::args().skip(2)));
            process::exit(3);
        }
        "chatty" => {
            println!("#1 4");
            io::Write::write_all(&mut io::stderr(), b"\xc1\xf6\xb7\xda\n").unwrap();
            process::exit(1);
        }
        "hog" => (0..2000).for_each(|_| {
            std::hint::black_box(vec![1_u8; 1 << 20].leak());
            thread::sleep(Duration::from_millis(1));
        }),
        "hog-from-thread" => {
            let start = || Command::new(env::current_exe().unwrap()).arg("hog").status().unwrap();
            thread::spawn(start).join().unwrap();
        }
        "writes" => return fs::write("output.txt", "#1 0\n").unwrap(),
        "vanishes" => {
            println!("#1 0");
            return fs::rename(env::current_exe().unwrap(), "gone").unwrap();
        }
        "hang-later" if count_run() == 1 => return,
        "children" => leave_children(),
        "children-and-hang" | "hang-later" => {
            leave_children();
            sleep_for_ever();
        }
        _ => {}
    }
    let mut input = String::new();
    match flaw.as_str() {
        "file" => input = fs::read_to_string("input.txt").unwrap_or_default(),
        _ => drop(io::stdin().read_to_string(&mut input)),
    }
    let is_unlucky =
        flaw == "sometimes" && count_run() % 2 == 1 || flaw == "once" && count_run() == 1;

    let mut lines = input.split('\n');
    let mut open = Vec::new();
    for number in 1..=lines.next().unwrap().parse().unwrap_or(0) {
        let side: i32 = lines.next().unwrap().parse().unwrap();
        let mines = Vec::from_iter(
            lines.by_ref().take(side as usize).flat_map(str::bytes).map(|cell| cell == b'*'),
        );
        if flaw != "state" {
            open.clear();
        }
        open.resize(mines.len(), false);
        let mut case = Case { flaw: &flaw, side, mines, open };
        let is_odd_one =
            flaw == "unlisted" && side > 2 && case.mines[1] && case.mines[side as usize];
        let clicks = case.solve() + usize::from(is_unlucky || is_odd_one);
        open = case.open;
        match flaw.as_str() {
            "codejam" => println!("Case #{number}: {clicks}"),
            "no-hash" => println!("{number} {clicks}"),
            _ => print!("#{number} {clicks} \r\n"),
        }
    }
}

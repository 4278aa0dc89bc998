//! The throughput of each stage and of the whole pipeline, in bytes of input, over size and density.

use std::hint::black_box;
use std::io::{self, Seek, Write};
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use popping_solver::generate::{Generator, Pattern};
use popping_solver::{Board, Counter, Reader, Solver, count_plain};

const SIDES: [usize; 4] = [9, 60, 300, 2000];
const DENSITIES: [f64; 4] = [0.01, 0.08, 0.25, 0.5];

/// About `bytes` of input for each size and density, with its name.
fn inputs(bytes: usize) -> impl Iterator<Item = (BenchmarkId, Vec<u8>)> {
    let settings = SIDES.into_iter().flat_map(|side| DENSITIES.map(|density| (side, density)));
    settings.map(move |(side, density)| {
        let mut input = Vec::new();
        Generator::new(Pattern::Random, side..=side, density..=density, 1)
            .expect("the settings are valid")
            .write_input(bytes.div_ceil(side * (side + 1)) as u64, &mut input)
            .expect("memory can be written");
        (BenchmarkId::new(format!("{side}x{side}"), density), input)
    })
}

fn boards(input: &[u8]) -> impl Iterator<Item = Board> {
    Reader::new(input).map(|board| board.expect("generated input is valid"))
}

/// Measures the routine that `prepare` makes for each input.
fn stage<F: FnMut() -> T, T>(
    criterion: &mut Criterion,
    name: &str,
    bytes: usize,
    prepare: impl Fn(Vec<u8>) -> F,
) {
    let mut group = criterion.benchmark_group(name);
    for (id, input) in inputs(bytes) {
        group.throughput(Throughput::Bytes(input.len() as u64));
        let mut routine = prepare(input);
        group.bench_function(id, |bencher| bencher.iter(&mut routine));
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();

    stage(&mut criterion, "parse", 2 << 20, |input| move || boards(black_box(&input)).count());
    stage(&mut criterion, "plain-bfs", 1 << 18, |input| {
        let boards: Vec<Board> = boards(&input).collect();
        move || boards.iter().map(|board| count_plain(board).total()).sum::<u32>()
    });
    // Enough different boards that the processor cannot learn their branches by heart.
    stage(&mut criterion, "tuned-bfs", 8 << 20, |input| {
        let (boards, mut counter) = (Vec::from_iter(boards(&input)), Counter::new());
        move || boards.iter().map(|board| counter.count(board).total()).sum::<u32>()
    });
    stage(&mut criterion, "pipeline", 32 << 20, |input| {
        let mut file = tempfile::tempfile().expect("a temporary file");
        file.write_all(&input).expect("room for the input");
        move || {
            file.rewind().expect("a file can be rewound");
            Solver::new().solve_file(&file, io::sink()).expect("generated input is valid")
        }
    });
    criterion.final_summary();
}

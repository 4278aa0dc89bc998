//! Watching the resident memory and the processor time of a process and its descendants.

use std::sync::LazyLock;
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::family::{descendants_of, stat_from_third, threads_of};

/// A process that holds less memory is still being loaded, and its size says nothing.
const LEAST_LOADED: u64 = 512 << 10;

pub struct Gauge {
    process: u32,
    peak: Option<u64>,
    time: Duration,
    probe: Probe,
}

/// Of a whole family of processes.
#[derive(Default)]
struct Reading {
    memory: u64,
    time: Duration,
}

impl Gauge {
    pub fn new(process: u32) -> Self {
        Self { process, peak: None, time: Duration::ZERO, probe: Probe::default() }
    }

    pub fn read(&mut self) {
        let Reading { memory, time } = self.probe.read(self.process);
        self.peak = self.peak.max((memory >= LEAST_LOADED).then_some(memory));
        self.time = self.time.max(time);
    }

    /// The processor time so far. The system counts it in steps of 10 to 16 ms.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether any of its threads runs, or lacks only a core. Only Linux tells.
    pub fn is_ready_to_run(&self) -> bool {
        self.probe.is_ready_to_run(self.process)
    }

    /// `None` if the process ended before it could be looked at.
    pub fn peak(&self) -> Option<u64> {
        self.peak
    }
}

pub fn memory_of_machine() -> u64 {
    static TOTAL: LazyLock<u64> =
        LazyLock::new(|| Probe::total().filter(|&bytes| bytes > 0).unwrap_or(8 << 30));
    *TOTAL
}

#[cfg(target_os = "linux")]
#[derive(Default)]
struct Probe {
    /// What the family held together at the reading before.
    last_sum: u64,
}

#[cfg(target_os = "linux")]
impl Probe {
    /// Linux keeps each process's high-water mark, so no spike between two readings is missed. The
    /// keeper itself does not count.
    fn read(&mut self, keeper: u32) -> Reading {
        let family = descendants_of(keeper);
        let peaks = family.iter().flat_map(|&member| Self::size_of(member, "status", "VmHWM:"));
        // A page that a fork shares with its parent counts half for each.
        let shares =
            family.iter().flat_map(|&member| Self::size_of(member, "smaps_rollup", "Pss:"));
        let sum = if family.len() > 1 { shares.sum() } else { 0 };
        // For a moment, a child that is starting a program shows all its parent's memory as its own.
        let lasting_sum = sum.min(std::mem::replace(&mut self.last_sum, sum));
        Reading {
            memory: peaks.fold(lasting_sum, u64::max),
            time: family.iter().flat_map(|&member| Self::time_of(member)).sum(),
        }
    }

    /// Where the kernel lacks the field, it is the resident size.
    fn size_of(process: u32, file: &str, name: &str) -> Option<u64> {
        let field = |file, name| Self::field(&format!("/proc/{process}/{file}"), name);
        field(file, name).or_else(|| field("status", "VmRSS:"))
    }

    /// The third field is a thread's state. One that waits for the disk is not idle either.
    fn is_ready_to_run(&self, keeper: u32) -> bool {
        let mut threads = descendants_of(keeper).into_iter().flat_map(threads_of);
        threads
            .any(|thread| stat_from_third(&thread).is_some_and(|stat| stat.starts_with(['R', 'D'])))
    }

    /// Fields 14 to 17 are its own time and that of its finished children, in hundredths of a second.
    fn time_of(process: u32) -> Option<Duration> {
        let stat = stat_from_third(format!("/proc/{process}").as_ref())?;
        let ticks = stat.split_whitespace().skip(11).take(4).flat_map(str::parse::<u64>);
        Some(Duration::from_millis(10 * ticks.sum::<u64>()))
    }

    /// In a container, that is its share.
    fn total() -> Option<u64> {
        let share = std::fs::read_to_string("/sys/fs/cgroup/memory.max")
            .ok()
            .and_then(|text| text.trim().parse().ok());
        Self::field("/proc/meminfo", "MemTotal:").into_iter().chain(share).min()
    }

    fn field(file: &str, name: &str) -> Option<u64> {
        let text = std::fs::read(file).ok()?;
        let kibibytes = String::from_utf8_lossy(&text)
            .split_once(name)?
            .1
            .split_whitespace()
            .next()?
            .parse::<u64>();
        Some(kibibytes.ok()? * 1024)
    }
}

#[cfg(not(target_os = "linux"))]
#[derive(Default)]
struct Probe {
    system: sysinfo::System,
    family: Vec<sysinfo::Pid>,
    next_census: Option<std::time::Instant>,
    first_reading: Option<std::time::Instant>,
    /// Set once the system has reported more processor time than can have passed.
    goes_by_clock: bool,
}

#[cfg(not(target_os = "linux"))]
impl Probe {
    fn read(&mut self, process: u32) -> Reading {
        use std::time::Instant;

        use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate};

        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
        let now = Instant::now();
        if self.family.is_empty() {
            self.family.push(Pid::from_u32(process));
        }
        // Listing every process is slow, so new children are looked for only now and then.
        let census_due = *self.next_census.get_or_insert(now + Duration::from_millis(100));
        if now >= census_due {
            self.system.refresh_processes_specifics(
                ProcessesToUpdate::All,
                true,
                ProcessRefreshKind::nothing(),
            );
            let started =
                self.system.process(self.family[0]).map_or(0, sysinfo::Process::start_time);
            for (&id, other) in self.system.processes() {
                // A parent's number may have been used before, so a child must be the younger.
                let is_child = other.parent().is_some_and(|parent| self.family.contains(&parent));
                if is_child && other.start_time() >= started && !self.family.contains(&id) {
                    self.family.push(id);
                }
            }
            self.next_census = Some(Instant::now() + Duration::from_millis(100));
        }
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.family),
            true,
            wanted,
        );
        let mut total = Reading::default();
        for member in self.family.iter().filter_map(|&id| self.system.process(id)) {
            total.memory += member.memory();
            total.time += Duration::from_millis(member.accumulated_cpu_time());
        }
        // Wine gives our own processor time for every process.
        let elapsed = now - *self.first_reading.get_or_insert(now);
        let most = (elapsed + Duration::from_millis(250)) * crate::system::threads::cores() as u32;
        self.goes_by_clock |= total.time > most;
        if self.goes_by_clock {
            total.time = elapsed;
        }
        total
    }

    fn is_ready_to_run(&self, _: u32) -> bool {
        false
    }

    fn total() -> Option<u64> {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        Some(system.total_memory())
    }
}

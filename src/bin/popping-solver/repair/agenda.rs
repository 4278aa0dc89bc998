//! The drafts of a search, and whose turn it is.
//!
//! Each draft goes through its own work from the cheapest. The drafts share the time: one that is
//! `HALF_SHARE_COST` dearer than another gets half as much. So a second bug is looked for at once,
//! and a wrong first step never holds up the original for long.

use super::candidate::Kind;
use super::work::Work;

const HALF_SHARE_COST: u32 = 20;
/// A draft counts as having had so much already, so that a dear one does not begin at once.
const FIRST_EFFORT: u32 = 600;

/// The work on one draft.
pub struct Branch {
    /// How unlikely it is to lead to the patch. The original costs nothing.
    pub cost: u32,
    /// Those of the candidates that it is made of.
    pub rules: Vec<Kind>,
    /// The totals of its candidates that have become branches.
    pub followed: Vec<u32>,
    /// What it costs on top, now that a draft of its own has got much further.
    pub setback: u32,
    effort: u32,
    /// The cheapest last.
    left: Vec<(u32, Work)>,
}

impl Branch {
    pub fn add_work(&mut self, work: Vec<(u32, Work)>) {
        self.left.extend(work.into_iter().rev());
        self.left.sort_by_key(|&(cost, _)| std::cmp::Reverse(cost));
    }

    /// The lowest goes next.
    fn rank(&self) -> u64 {
        // Powers of two, with straight lines between them.
        let cost = self.cost + self.setback;
        let halvings = cost / HALF_SHARE_COST;
        let rest = cost % HALF_SHARE_COST;
        let weight = u64::from(HALF_SHARE_COST + rest) << halvings.min(20);
        weight * u64::from(FIRST_EFFORT + self.effort)
    }
}

#[derive(Default)]
pub struct Agenda {
    pub branches: Vec<Branch>,
}

impl Agenda {
    pub fn add(&mut self, cost: u32, rules: Vec<Kind>, opening: Work) {
        let left = vec![(0, opening)];
        self.branches.push(Branch {
            cost,
            rules,
            followed: Vec::new(),
            setback: 0,
            effort: 0,
            left,
        });
    }

    /// Enough work to keep the threads busy equally long, the longest first. Each piece has the index
    /// of its branch.
    pub fn next_wave(&mut self, threads: usize) -> Vec<(usize, Work)> {
        let mut wave = Vec::<(usize, Work)>::new();
        loop {
            let efforts = wave.iter().map(|(_, work)| work.effort() as usize);
            let is_full = efforts
                .clone()
                .max()
                .is_some_and(|most| efforts.sum::<usize>() + most / 4 >= threads * most);
            let Some(next) = (!is_full).then(|| self.take_next()).flatten() else { break };
            wave.push(next);
        }
        wave.sort_by_key(|(_, work)| std::cmp::Reverse(work.effort()));
        wave
    }

    fn take_next(&mut self) -> Option<(usize, Work)> {
        let open = self.branches.iter_mut().enumerate();
        let open = open.filter(|(_, branch)| !branch.left.is_empty());
        let (index, branch) = open.min_by_key(|(_, branch)| branch.rank())?;
        let (_, work) = branch.left.pop()?;
        branch.effort += work.effort();
        Some((index, work))
    }
}

//! Putting results back in order after threads have finished them in any order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Locks a mutex. If a thread panicked, its scope passes that on, so poison needs no handling.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct InOrder<T> {
    state: Mutex<State<T>>,
    moved_on: Condvar,
    /// How far ahead of its turn a result may be stored. This bounds the memory.
    window: u64,
}

struct State<T> {
    turn: u64,
    early: BTreeMap<u64, T>,
    sleepers: usize,
}

impl<T> InOrder<T> {
    pub(super) fn new(window: u64) -> Self {
        let state = Mutex::new(State { turn: 0, early: BTreeMap::new(), sleepers: 0 });
        Self { state, moved_on: Condvar::new(), window }
    }

    /// Hands in result number `index`, and delivers every result whose turn has now come.
    /// Each index from 0 up must be handed in once.
    pub(super) fn submit(&self, index: u64, result: T, mut deliver: impl FnMut(T)) {
        let mut state = lock(&self.state);
        while index >= state.turn + self.window {
            state.sleepers += 1;
            state = self.moved_on.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.sleepers -= 1;
        }
        state.early.insert(index, result);
        // Others hand in their results meanwhile, and do not wait for a slow delivery. The turn
        // moves on only after it, so nobody else finds a result that is due.
        loop {
            let turn = state.turn;
            let Some(due) = state.early.remove(&turn) else { return };
            drop(state);
            deliver(due);
            state = lock(&self.state);
            state.turn += 1;
            // Waking costs a system call even if nobody sleeps.
            if state.sleepers > 0 {
                self.moved_on.notify_all();
            }
        }
    }
}

//! Sharing the machine among jobs, any of which may need it alone to measure a time.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// One job's hold on the machine.
pub struct Turn<'a> {
    shared: Option<(&'a RwLock<()>, RwLockReadGuard<'a, ()>)>,
    exclusive: Option<RwLockWriteGuard<'a, ()>>,
}

impl<'a> Turn<'a> {
    /// For the only job there is.
    pub fn alone() -> Self {
        Self { shared: None, exclusive: None }
    }

    /// Waits while another job has the machine alone.
    pub fn among_others(machine: &'a RwLock<()>) -> Self {
        let guard = machine.read().unwrap_or_else(PoisonError::into_inner);
        Self { shared: Some((machine, guard)), exclusive: None }
    }

    /// Waits for the other jobs to end, and keeps new ones out. Says whether there may have been any.
    pub fn go_alone(&mut self) -> bool {
        let Some((machine, guard)) = self.shared.take() else { return false };
        drop(guard);
        self.exclusive = Some(machine.write().unwrap_or_else(PoisonError::into_inner));
        true
    }
}

//! What the threads have in common while they share a file.

use super::file::Stretch;
use super::outlet::Outlet;
use super::pool::Pool;
use super::settings::Settings;

#[derive(Clone, Copy)]
pub(super) struct Shared<'a, 'o> {
    pub(super) settings: &'a Settings,
    pub(super) outlet: &'a Outlet<'o>,
    pub(super) pool: &'a Pool,
    pub(super) file: Stretch<'a>,
}

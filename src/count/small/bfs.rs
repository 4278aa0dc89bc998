//! The BFS on all lanes at once. Each step is the same for every board:
//!
//! 1. A board whose frontier is empty starts a new opening, at its first unvisited zero.
//! 2. Every frontier moves on to the unvisited zeros that it touches.
//!
//! The rows take their step from the top down, each seeing what the one above has just reached,
//! and a row is followed to the right end of its zeros. So most openings take one or two steps.

use fearless_simd::prelude::*;

use super::{Rows, short_of_seeds, widen};

#[inline(always)]
pub(super) fn count_openings<S: Simd, V: SimdInt<S>>(
    none: V,
    unvisited: &mut Rows<V>,
    frontier: &mut Rows<V>,
    end: usize,
) -> V {
    let mut any_unvisited = none;
    for &zeros in &unvisited[1..end] {
        any_unvisited |= zeros;
    }
    let mut any_frontier = none;
    let mut openings = none;
    while any_unvisited.simd_ne(none).any_true() {
        let was_idle = any_frontier.simd_eq(none);
        let mut is_idle = was_idle;
        let mut unvisited_above = none;
        let mut near_above = none;
        any_unvisited = none;
        any_frontier = none;
        for row in 1..end {
            let zeros = unvisited[row];
            // A word shares only its lowest bit with its negative.
            let touched = zeros & is_idle.select(none - zeros, frontier[row] | near_above);
            is_idle &= zeros.simd_eq(none);
            let rest = short_of_seeds(zeros, touched);
            let near = widen(zeros ^ rest);
            let frontier_above = unvisited_above & (near_above | near);
            unvisited[row] = rest;
            frontier[row - 1] = frontier_above;
            any_frontier |= frontier_above;
            any_unvisited |= rest;
            unvisited_above = rest;
            near_above = near;
        }
        frontier[end - 1] = unvisited_above & near_above;
        any_frontier |= frontier[end - 1];
        openings = (was_idle ^ is_idle).select(openings + V::Element::from(true), openings);
    }
    openings
}

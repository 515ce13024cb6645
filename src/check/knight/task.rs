//! What the options ask of a list of routes.

use crate::Lang;
use crate::check::strictness::Strictness;
use crate::knight::{Route, Solver};
use num_bigint::BigUint;
use std::rc::Rc;

pub struct Task {
    pub lang: Lang,
    pub strictness: Strictness,
    pub solver: Rc<Solver>,
    pub count: BigUint,
    /// The number of lines, exactly and as far as an index holds it.
    pub lines: BigUint,
    pub wanted: usize,
    /// Empty where there is no route.
    pub first_route: Route,
}

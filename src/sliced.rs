//! Tables that are built on first use: all at once, or in slices between a page's frames.

use std::cell::{OnceCell, RefCell};

/// A table that can be built a little at a time.
pub(crate) trait Sliced {
    type Input;

    fn begin(input: &Self::Input) -> Self;

    /// Does about a millisecond of work and returns the share done, which is 1 only at the end.
    fn advance(&mut self, input: &Self::Input) -> f64;
}

#[derive(Debug)]
pub(crate) struct Lazy<T> {
    done: OnceCell<T>,
    partial: RefCell<Option<T>>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Lazy { done: OnceCell::new(), partial: RefCell::new(None) }
    }
}

impl<T: Sliced> Lazy<T> {
    /// Builds one more slice and returns the share done.
    pub fn advance(&self, input: &T::Input) -> f64 {
        if self.done.get().is_some() {
            return 1.0;
        }
        let mut table = self.partial.take().unwrap_or_else(|| T::begin(input));
        let share = table.advance(input);
        if share >= 1.0 {
            self.done.get_or_init(|| table);
        } else {
            self.partial.replace(Some(table));
        }
        share
    }

    /// The table, finished first where need be.
    pub fn get(&self, input: &T::Input) -> &T {
        loop {
            if let Some(table) = self.done.get() {
                return table;
            }
            self.advance(input);
        }
    }

    /// The table, where it is finished already.
    pub fn finished(&self) -> Option<&T> {
        self.done.get()
    }
}

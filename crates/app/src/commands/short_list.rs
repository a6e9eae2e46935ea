//! Reads a list of JSON up to a limit. An item takes far more memory than its text, so counting afterwards is too late.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Error, SeqAccess, Visitor};

pub(super) struct ShortList<T> {
    limit: usize,
    /// What the items are called.
    name: &'static str,
    item: PhantomData<T>,
}

impl<T> ShortList<T> {
    pub fn new(limit: usize, name: &'static str) -> Self {
        Self { limit, name, item: PhantomData }
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ShortList<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a list of {}", self.name)
    }

    /// `null` is an empty list.
    fn visit_unit<E: Error>(self) -> Result<Vec<T>, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == self.limit {
                return Err(Error::custom(format_args!("there are over {} {}", self.limit, self.name)));
            }
            items.push(item);
        }
        Ok(items)
    }
}

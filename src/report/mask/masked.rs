//! Proof, in a type, that a value has been masked.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::Serialize;

use super::masker::Masker;
use crate::model::quote::Quote;
use crate::model::report::{Report, Similar};

/// A value that may be shown. It can be read but not changed.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Masked<T>(T);

impl<T> Masked<T> {
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl Masked<Report> {
    pub fn with_similar(self, similar: Masked<Vec<Similar>>) -> Self {
        Self(Report { similar: similar.0, ..self.0 })
    }
}

impl<T> Deref for Masked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl Masker<'_> {
    pub fn mask<T: Maskable>(self, mut value: T) -> Masked<T> {
        value.mask_with(self);
        Masked(value)
    }
}

/// A value that holds text from a bundle. An implementation for a struct names every field, without `..`, so
/// that a new field does not compile until someone has decided how to mask it.
pub trait Maskable {
    fn mask_with(&mut self, masker: Masker);
}

/// Implements [`Maskable`] for a struct. A `String` among the first fields is kept to one line, `multiline` ones
/// keep their line breaks, the items of `long` lists are masked side by side, and
/// `own` fields hold nothing from a bundle: numbers, enums, ids and our own words.
macro_rules! maskable {
    ($name:ident { $($field:ident),* $(; multiline: $($text:ident),+)? $(; long: $($list:ident),+)? $(; own: $($own:ident),+)? }) => {
        impl $crate::report::mask::Maskable for $name {
            fn mask_with(&mut self, masker: $crate::report::mask::Masker) {
                let Self { $($field,)* $($($text,)+)? $($($list,)+)? $($($own: _,)+)? } = self;
                $($crate::report::mask::Maskable::mask_with($field, masker);)*
                $($(*$text = masker.text($text);)+)?
                $($($list.par_iter_mut().for_each(|item| item.mask_with(masker));)+)?
            }
        }
    };
}
pub(crate) use maskable;

impl<T> Maskable for Masked<T> {
    fn mask_with(&mut self, _: Masker) {}
}

impl Maskable for usize {
    fn mask_with(&mut self, _: Masker) {}
}

impl Maskable for String {
    fn mask_with(&mut self, masker: Masker) {
        *self = masker.line(self);
    }
}

impl Maskable for Quote {
    fn mask_with(&mut self, masker: Masker) {
        *self = masker.quote(self);
    }
}

impl<T: Maskable> Maskable for Option<T> {
    fn mask_with(&mut self, masker: Masker) {
        self.iter_mut().for_each(|value| value.mask_with(masker));
    }
}

impl<T: Maskable> Maskable for Vec<T> {
    fn mask_with(&mut self, masker: Masker) {
        self.iter_mut().for_each(|value| value.mask_with(masker));
    }
}

impl<A: Maskable, B: Maskable> Maskable for (A, B) {
    fn mask_with(&mut self, masker: Masker) {
        self.0.mask_with(masker);
        self.1.mask_with(masker);
    }
}

impl<K: Maskable + Ord, V: Maskable> Maskable for BTreeMap<K, V> {
    fn mask_with(&mut self, masker: Masker) {
        *self = std::mem::take(self).into_iter().map(|entry| masker.mask(entry).0).collect();
    }
}

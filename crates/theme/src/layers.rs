//! Structs that a file changes field by field, so that every field at every depth is optional.

use serde::de::DeserializeOwned;

/// A value that a layer read from a file can be laid over.
pub(crate) trait Layered {
    type Layer: DeserializeOwned;

    /// The start for the first layer, which sets everything.
    fn blank() -> Self;

    fn apply(&mut self, layer: Self::Layer);

    fn describe(&self) -> Value;
}

/// A value as a file has it.
pub(crate) enum Value {
    Single(String),
    Section(Vec<Field>),
}

pub(crate) struct Field {
    pub name: &'static str,
    /// The field's documentation, which is thus written once for programmers and players alike.
    pub help: &'static [&'static str],
    pub value: Value,
}

/// A single value: its layer replaces it whole.
pub(crate) trait Leaf: Default + DeserializeOwned {
    fn to_ron(&self) -> String;
}

impl<T: Leaf> Layered for T {
    type Layer = Self;

    fn blank() -> Self {
        Self::default()
    }

    fn apply(&mut self, layer: Self) {
        *self = layer;
    }

    fn describe(&self) -> Value {
        Value::Single(self.to_ron())
    }
}

/// Makes leaves of types that Rust's `Debug` and RON spell alike.
macro_rules! leaves {
    ($($type:ty),*) => {
        $(impl $crate::layers::Leaf for $type {
            fn to_ron(&self) -> String {
                format!("{self:?}")
            }
        })*
    };
}

leaves!(bool, String);

/// Declares a struct once and derives its all-optional twin, which files know by the given name.
///
/// Fields under `resolved` are only in the struct and those under `unresolved` only in the twin: the
/// loader makes the one from the other.
macro_rules! layered {
    (
        $(#[$meta:meta])*
        pub struct $name:ident from $layer:ident as $name_in_files:literal {
            $($(#[doc = $help:literal])* $(#[doc($hidden:ident)])? pub $field:ident: $type:ty,)*
        }
        $(
            resolved { $($(#[$resolved_meta:meta])* pub $resolved:ident: $resolved_type:ty,)* }
            unresolved { $($unresolved:ident: $unresolved_type:ty,)* }
        )?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $help])* $(#[doc($hidden)])? pub $field: $type,)*
            $($($(#[$resolved_meta])* pub $resolved: $resolved_type,)*)?
        }

        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields, rename = $name_in_files)]
        pub(crate) struct $layer {
            $($(pub $unresolved: Option<$unresolved_type>,)*)?
            $(pub $field: Option<<$type as $crate::layers::Layered>::Layer>,)*
        }

        const _: () = {
            use $crate::layers::{Field, Layered, Value};

            impl Layered for $name {
                type Layer = $layer;

                fn blank() -> Self {
                    Self { $($field: Layered::blank(),)* $($($resolved: Default::default(),)*)? }
                }

                fn apply(&mut self, layer: $layer) {
                    $(if let Some(value) = layer.$field {
                        self.$field.apply(value);
                    })*
                }

                fn describe(&self) -> Value {
                    Value::Section(vec![$(
                        Field { name: stringify!($field), help: &[$($help),*], value: self.$field.describe() },
                    )*])
                }
            }
        };
    };
}

pub(crate) use {layered, leaves};

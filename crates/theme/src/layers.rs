//! Structs that a file changes field by field, so that every field at every depth is optional.

use serde::de::DeserializeOwned;

/// A value that a layer read from a file can be laid over.
pub(crate) trait Layered {
    type Layer: DeserializeOwned;

    /// The start for the first layer, which sets everything.
    fn blank() -> Self;

    fn apply(&mut self, layer: Self::Layer);
}

/// A single value: its layer replaces it whole.
pub(crate) trait Leaf: Default + DeserializeOwned {}

impl<T: Leaf> Layered for T {
    type Layer = Self;

    fn blank() -> Self {
        Self::default()
    }

    fn apply(&mut self, layer: Self) {
        *self = layer;
    }
}

/// Declares a struct once and derives its all-optional twin, which files know by the given name.
macro_rules! layered {
    (
        $(#[$meta:meta])*
        pub struct $name:ident as $name_in_files:literal {
            $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
        }

        const _: () = {
            use $crate::layers::Layered;

            #[derive(serde::Deserialize)]
            #[serde(deny_unknown_fields, rename = $name_in_files)]
            pub(crate) struct Layer {
                $($field: Option<<$type as Layered>::Layer>,)*
            }

            impl Layered for $name {
                type Layer = Layer;

                fn blank() -> Self {
                    Self { $($field: Layered::blank(),)* }
                }

                fn apply(&mut self, layer: Layer) {
                    $(if let Some(value) = layer.$field {
                        self.$field.apply(value);
                    })*
                }
            }
        };
    };
}

pub(crate) use layered;

//! Serde structs that give each field's type and value on one line.

use serde::{Serialize, Serializer};

use crate::geometry::{Angle, Corner};
use crate::model::{Colour, Label};

/// `Name(inputs) { field: Type = value, }` makes a struct and its `new(inputs)`. The tests turn it into TypeScript.
macro_rules! records {
    ($(
        $(#[$($about:tt)*])*
        $name:ident($($input:ident: $given:ty),*) {
            $($(#[$($note:tt)*])* $field:ident: $type:ty = $value:expr,)*
        }
    )*) => {$(
        #[derive(Clone, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $(#[$($about)*])*
        pub struct $name {
            $($(#[$($note)*])* pub $field: $type,)*
        }

        impl $name {
            pub fn new($($input: $given),*) -> Self {
                Self { $($field: $value,)* }
            }
        }
    )*};
}

pub(crate) use records;

macro_rules! serialise_as_displayed {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

// A label is a string even if it is a number, since many JSON readers round integers past 2^53.
serialise_as_displayed!(Angle, Colour, Corner, Label);

//! Serde structs that give each field's type and value on one line.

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
            $($(#[$($note)*])* $field: $type,)*
        }

        impl $name {
            pub fn new($($input: $given),*) -> Self {
                Self { $($field: $value,)* }
            }
        }
    )*};
}

pub(crate) use records;

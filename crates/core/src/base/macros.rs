//! The derives that every public data type shares, so that none can miss one.

/// A type that reports carry: open to growth, camelCase in JSON, and exported to TypeScript.
macro_rules! data {
    ($(#[$meta:meta])* $vis:vis struct $($body:tt)*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        $(#[$meta])* $vis struct $($body)*
    };
}

/// A stable code: open to growth, snake_case in JSON and in `Display`, and exported to TypeScript.
macro_rules! code {
    ($(#[$meta:meta])* $vis:vis enum $name:ident $body:tt) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        $(#[$meta])* $vis enum $name $body

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, out)
            }
        }
    };
}

pub(crate) use code;
pub(crate) use data;
pub(crate) use macro_rules_attribute::apply;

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

/// A stable code: open to growth, snake_case in JSON, and exported to TypeScript.
macro_rules! code {
    ($(#[$meta:meta])* $vis:vis enum $($body:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        $(#[$meta])* $vis enum $($body)*
    };
}

pub(crate) use macro_rules_attribute::apply;
pub(crate) use {code, data};

/// The name that a code has in JSON.
pub(crate) fn code_name(code: impl serde::Serialize) -> String {
    serde_json::to_string(&code).unwrap_or_default().replace('"', "")
}

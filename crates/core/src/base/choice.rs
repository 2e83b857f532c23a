//! Enums for fields that hold one of a few words, such as a difficulty.

/// One of a fixed list of words.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];
    /// The name of each value in `ALL`.
    const NAMES: &[&str];

    /// The word that requests and reports use.
    fn name(self) -> &'static str;
}

/// Declares a [`Choice`], with each value's name beside it.
macro_rules! choice {
    ($(#[$meta:meta])* $choice:ident { $($(#[$doc:meta])* $value:ident $name:literal),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum $choice {
            $($(#[$doc])* $value),*
        }

        impl $crate::base::choice::Choice for $choice {
            const ALL: &[Self] = &[$($choice::$value),*];
            const NAMES: &[&str] = &[$($name),*];

            fn name(self) -> &'static str {
                match self {
                    $($choice::$value => $name),*
                }
            }
        }
    };
}
pub(crate) use choice;

pub(crate) fn names_of<C: Choice>(choices: &[C]) -> Vec<&'static str> {
    choices.iter().map(|choice| choice.name()).collect()
}

//! Enums whose variants have fixed names in links and flags.

/// A closed set of named values.
pub(crate) trait Keyword: Copy + 'static {
    const ALL: &'static [Self];

    /// The message in www/lang whose attributes are their labels, each under its name.
    const LABELS: &'static str;

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name.trim()))
    }

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.name()).collect()
    }
}

/// Declares a [`Keyword`] enum, each variant with its name. The first is the default.
macro_rules! keywords {
    ($(#[$doc:meta])* $type:ident in $labels:literal { $first:ident = $first_name:literal $(, $variant:ident = $name:literal)* $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $type {
            #[default]
            $first,
            $($variant),*
        }

        impl $crate::base::keyword::Keyword for $type {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$variant),*];
            const LABELS: &'static str = $labels;

            fn name(self) -> &'static str {
                match self {
                    Self::$first => $first_name,
                    $(Self::$variant => $name),*
                }
            }
        }
    };
}
pub(crate) use keywords;

/// Declares an enum whose variants have fixed names, in markup for instance, that no one is shown.
macro_rules! names {
    ($(#[$doc:meta])* $type:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $type {
            $($(#[$variant_doc])* $variant),*
        }

        #[allow(dead_code, reason = "not every such enum is both read and written")]
        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.name() == name)
            }
        }
    };
}
pub(crate) use names;

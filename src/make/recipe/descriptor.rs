//! What there is to know about one option, and the macro that makes the typed request from a list of them.

use super::{Kind, Recipe};
use crate::base::words::Phrase;

/// How much a setting changes. Each level leaves those before it as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Affects {
    /// The passages or tiles.
    Map,
    /// The ends, and what follows from them.
    Marks,
    /// Only how it is drawn.
    Look,
    /// Which moment is shown, how, and in which language. The page keeps these apart from the recipe that it edits.
    Visit,
}

#[derive(Clone, Copy)]
pub(crate) struct Descriptor {
    pub name: &'static str,
    /// Other spellings that people reach for.
    pub aliases: &'static [&'static str],
    pub kinds: &'static [Kind],
    pub affects: Affects,
    pub in_core: InCore,
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command reads it"))]
    pub help: Help,

    /// What its empty field shows, where that is not simply its default.
    pub placeholder: Option<fn(&Recipe) -> Phrase>,
}

/// What `volund/core` does with an option. It carries the code to read only the first kind.
#[derive(Clone, Copy)]
pub(crate) enum InCore {
    Read,
    /// It is only for pictures, files or books, and gets a warning.
    Idle,
    /// The result would be another without it.
    Refused,
}

/// An option's line in `--help`. One without it is for links only, and has no flag.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command reads it"))]
pub(crate) struct Help {
    pub value: &'static str,
    pub text: &'static str,
}

pub(super) const fn option(name: &'static str, kinds: &'static [Kind], affects: Affects) -> Descriptor {
    let shapes_a_map = matches!(affects, Affects::Map | Affects::Marks) && !matches!(kinds, [Kind::Book]);
    let in_core = if shapes_a_map { InCore::Read } else { InCore::Idle };
    Descriptor {
        name,
        aliases: &[],
        kinds,
        affects,
        in_core,
        help: Help { value: "", text: "" },
        placeholder: None,
    }
}

impl Descriptor {
    pub const fn help(self, value: &'static str, text: &'static str) -> Self {
        // The page's module need not carry the command's help.
        if cfg!(feature = "cli") { Self { help: Help { value, text }, ..self } } else { self }
    }

    pub const fn also_spelt(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn when_empty(self, placeholder: fn(&Recipe) -> Phrase) -> Self {
        if cfg!(data_only) { self } else { Self { placeholder: Some(placeholder), ..self } }
    }

    pub const fn in_core(self, in_core: InCore) -> Self {
        Self { in_core, ..self }
    }

    pub const fn is_read(&self) -> bool {
        !cfg!(data_only) || matches!(self.in_core, InCore::Read)
    }
}

/// Declares `Name` and `Request`. An entry is `Name field: Type = form`, then any default, then its descriptor.
///
/// An option with a default also gets a method of its field's name, which gives the value or else the default.
macro_rules! options {
    ($($name:ident $field:ident: $type:ty = $form:expr, $(default $default:expr,)? => $descriptor:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Name {
            $($name),*
        }

        /// What was asked for, each value checked on its own. Nothing is filled in, and nothing is dropped.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct Request {
            $(pub $field: Option<$type>,)*
            pub fitted: Fitted,
        }

        impl Name {
            /// In the order that a link lists them.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub const fn descriptor(self) -> &'static Descriptor {
                static DESCRIPTORS: &[Descriptor] = &[$($descriptor),*];
                &DESCRIPTORS[self as usize]
            }

            pub fn input(self) -> Input {
                match self {
                    $(Self::$name if const { Self::$name.descriptor().is_read() } => Form::<$type>::input(&$form),)*
                    _ => Input::Text,
                }
            }
        }

        impl Request {
            $($(pub fn $field(&self) -> $type {
                let default: fn(&Self) -> $type = $default;
                self.$field.clone().unwrap_or_else(|| default(self))
            })?)*

            /// Sets an option from text as people write it. Blank text clears it, and refused text leaves it be.
            pub fn set(&mut self, name: Name, text: &str) -> Result<()> {
                let kind = self.kind();
                let outcome = match name {
                    $(Name::$name if const { Name::$name.descriptor().is_read() } => read(&$form, text, kind, &mut self.$field),)*
                    _ => Ok(()),
                };
                outcome.map_err(|error| error.about(name))
            }

            pub fn clear(&mut self, name: Name) {
                match name {
                    $(Name::$name => self.$field = None),*
                }
            }

            pub fn has(&self, name: Name) -> bool {
                match name {
                    $(Name::$name => self.$field.is_some()),*
                }
            }

            /// The value that was asked for, in the one spelling that links use.
            pub fn text(&self, name: Name) -> Option<String> {
                match name {
                    $(Name::$name if const { Name::$name.descriptor().is_read() } => self.$field.as_ref().map(|value| $form.write(value)),)*
                    _ => None,
                }
            }

            pub fn default_text(&self, name: Name) -> Option<String> {
                match name {
                    $($(Name::$name if const { Name::$name.descriptor().is_read() } => {
                        let default: fn(&Self) -> $type = $default;
                        Some($form.write(&default(self)))
                    })?)*
                    _ => None,
                }
            }
        }
    };
}
pub(super) use options;

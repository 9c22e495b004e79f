//! What there is to know about one option, and the macro that makes the typed request from a list of them.

use super::{Kind, Recipe};
use crate::words::Phrase;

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

crate::keyword::names! {
    /// A row of the page's settings that is filled from the descriptors, by its `data-row`.
    Row {
        Book = "book",
        Audience = "audience",
        Imprint = "imprint",
        Pages = "pages",
        Words = "words",
        Story = "story",
        Algorithm = "algorithm",
        Tuning = "tuning",
        RivalAlgorithm = "rival-algorithm",
        RivalTuning = "rival-tuning",
        Rooms = "rooms",
        Adventure = "adventure",
        Grid = "grid",
        Solver = "solver",
        Race = "race",
        Style = "style",
        Colours = "colours",
        Picture = "picture",
        Sheet = "sheet",
        Zip = "zip",
        Workshop = "workshop",
    }
}

/// How the page shows an option.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub label: &'static str,
    /// `None` if index.html places its control by hand, or it has none.
    pub row: Option<Row>,
}

#[derive(Clone, Copy)]
pub(crate) struct Descriptor {
    pub name: &'static str,
    /// Other spellings that people reach for.
    pub aliases: &'static [&'static str],
    pub kinds: &'static [Kind],
    pub affects: Affects,
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub help: Help,
    field: Field,
    field_by_kind: [Option<Field>; 4],
    /// Whether its field takes a whole line.
    pub is_wide: bool,
    /// Whether it does anything to this recipe. If not, the page hides it.
    pub matters: fn(&Recipe) -> bool,
    /// What its empty field shows, where that is not simply its default.
    pub placeholder: Option<fn(&Recipe) -> Phrase>,
}

/// An option's line in `--help`. One without it is for links only, and has no flag.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) struct Help {
    pub value: &'static str,
    pub text: &'static str,
}

pub(super) const fn option(
    name: &'static str,
    label: &'static str,
    kinds: &'static [Kind],
    affects: Affects,
) -> Descriptor {
    Descriptor {
        name,
        aliases: &[],
        kinds,
        affects,
        help: Help { value: "", text: "" },
        field: Field { label, row: None },
        field_by_kind: [None; 4],
        is_wide: false,
        matters: |_| true,
        placeholder: None,
    }
}

impl Descriptor {
    /// The page has no use for these words, so they stay out of its first load.
    pub const fn help(self, value: &'static str, text: &'static str) -> Self {
        if cfg!(target_arch = "wasm32") { self } else { Self { help: Help { value, text }, ..self } }
    }

    pub const fn also_spelt(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn in_row(self, row: Row) -> Self {
        Self { field: Field { row: Some(row), ..self.field }, ..self }
    }

    /// Another label or place in the page, for one kind of recipe.
    pub const fn but_for(mut self, kind: Kind, label: &'static str, row: Option<Row>) -> Self {
        self.field_by_kind[kind as usize] = Some(Field { label, row });
        self
    }

    pub const fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    pub const fn only_if(self, matters: fn(&Recipe) -> bool) -> Self {
        Self { matters, ..self }
    }

    pub const fn when_empty(self, placeholder: fn(&Recipe) -> Phrase) -> Self {
        Self { placeholder: Some(placeholder), ..self }
    }

    pub fn field(&self, kind: Kind) -> Field {
        self.field_by_kind[kind as usize].unwrap_or(self.field)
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

            pub fn descriptor(self) -> &'static Descriptor {
                static DESCRIPTORS: &[Descriptor] = &[$($descriptor),*];
                &DESCRIPTORS[self as usize]
            }

            pub fn input(self) -> Input {
                match self {
                    $(Self::$name => Form::<$type>::input(&$form)),*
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
                match name {
                    $(Name::$name => self.$field = read(&$form, text, kind, name)?),*
                }
                Ok(())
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
                    $(Name::$name => self.$field.as_ref().map(|value| $form.write(value))),*
                }
            }

            pub fn default_text(&self, name: Name) -> Option<String> {
                match name {
                    $($(Name::$name => {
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

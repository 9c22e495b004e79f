//! One language's Fluent file, ready to fill in.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(super) struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    pub fn read(tag: &str, file: &str) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().ok()?]);
        // The marks that isolate a value's direction are in none of the fonts.
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(file.into()).ok()?).ok()?;
        bundle.add_function("NUMBER", |values, _| number_in(values)).ok()?;
        Some(Self(bundle))
    }

    pub fn format(&self, id: &str, attribute: Option<&str>, values: &[(&str, String)]) -> Option<String> {
        let (message, mut errors) = (self.0.get_message(id)?, Vec::new());
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let values = FluentArgs::from_iter(values.iter().map(|(name, value)| (*name, value.as_str())));
        let words = self.0.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(words.into())
    }
}

/// Fluent does not group digits, so numbers reach it in words, and a plural's selector reads them back.
fn number_in<'a>(values: &[FluentValue]) -> FluentValue<'a> {
    let [FluentValue::String(text)] = values else { return FluentValue::Error };
    text.replace(|c: char| !c.is_ascii_digit(), "")
        .parse::<f64>()
        .map_or(FluentValue::Error, FluentValue::from)
}

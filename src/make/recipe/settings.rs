//! Names and values as they arrive, in a link or as flags, before any is checked.

use super::descriptor::InCore;
use super::{Input, Name, Request};
use crate::base::error::{Error, Result};
use crate::base::words::{Language, Phrase, Text, Value};
use percent_encoding::percent_decode_str;

/// Room for the largest layout, with every wall at random.
const LONGEST_LINK: usize = 4_000_000;
const MOST_WARNINGS: usize = 5;
/// What a sentence or a chat program leaves after a link.
const TRAILING: &[char] =
    &['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '`', '*', '…', '”', '’', '»', '。'];

/// The page writes its links between these, so that one which has the first and not the last is known to be cut off.
const BEGIN: &str = "begin=1";
const END: &str = "end=1";

/// The page's tab, a game's view from inside, and a ghost to race. Like those marks, they are no part of the recipe.
pub(crate) const TAB: &str = "tab";
pub(crate) const INSIDE: &str = "inside";
pub(crate) const GHOST: &str = "ghost";

/// The values of those three.
#[derive(Clone, Debug, Default)]
pub(crate) struct PageParams {
    pub tab: Option<String>,
    pub inside: Option<String>,
    pub ghost: Option<String>,
}

/// A link of ours with those marks. Its version stays first.
pub(crate) fn marked(link: &str) -> String {
    let (version, rest) = link.split_once('&').expect("a link has its version and its kind");
    format!("{version}&{BEGIN}&{rest}&{END}")
}

pub(crate) fn is_marked(link: &str) -> bool {
    link.split('&').any(|pair| pair == END)
}

/// A later value replaces an earlier one unread, so a flag can mend a link.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    texts: Vec<(Name, String)>,
    warnings: Vec<Phrase>,
    pub page_params: PageParams,
    /// Whether some name is a slip away from one of ours, so that its value was surely meant to count.
    pub has_damaged_name: bool,
}

/// What could be made of some settings.
pub(crate) struct Parsed {
    /// Without the values that were refused.
    pub request: Request,
    pub refusals: Vec<Error>,
    /// What was ignored.
    pub warnings: Vec<Phrase>,
}

impl Parsed {
    /// For a program, where what a link's reader may ignore is a mistake in the code.
    pub fn strictly(mut self) -> Self {
        for warning in self.warnings.extract_if(.., |warning| warning.text != Text::IdleInCore) {
            self.refusals.push(match warning.setting() {
                Some(setting) => Error::of(setting, warning.reworded(Text::NoSuchNameHere)),
                None => Error::input(warning.reworded(Text::NoSuchName)),
            });
        }
        self
    }
}

impl Settings {
    pub fn set(&mut self, name: Name, text: &str) {
        self.texts.retain(|(other, _)| *other != name);
        if !text.trim().is_empty() {
            self.texts.push((name, text.into()));
        }
    }

    #[cfg(feature = "cli")]
    pub fn text(&self, name: Name) -> Option<&str> {
        self.texts.iter().find(|(given, _)| *given == name).map(|(_, text)| &**text)
    }

    /// An unknown name leaves a warning.
    pub fn set_named(&mut self, name: &str, text: &str) {
        let name = tidied(name);
        if let Some(known) = Name::named(&name) {
            self.set(known, text);
        } else if self.warnings.len() < MOST_WARNINGS {
            let nearest = nearest(&name).name();
            self.has_damaged_name |= strsim::osa_distance(&name, nearest) <= name.len().min(6) / 3;
            let warning = Text::UnknownName.with("name", Value::quoted(&name));
            self.warnings.push(warning.with("nearest", nearest));
        }
    }

    /// Reads a whole address or its fragment, as it comes out of a mail or a chat.
    pub fn from_link(link: &str) -> Result<Self> {
        if link.len() > LONGEST_LINK {
            return Err(Error::input(Text::LinkTooLong.with("limit", LONGEST_LINK)));
        }
        let link = link.replace(['\r', '\n', '\u{feff}', '\u{200b}'], "").replace("&amp;", "&");
        let mut fragment =
            fragment_of(link.trim().trim_start_matches(['<', '(', '[', '"', '\'', '`', '“'])).to_owned();
        if !fragment.contains('=') {
            // The whole link was encoded once more, separators and all.
            fragment = fragment_of(&percent_decode_str(&fragment).decode_utf8_lossy()).to_owned();
        }
        let mut settings = Self::default();
        let mut fragment = fragment.trim_end_matches(TRAILING);
        let lacks_its_end = fragment.split('&').any(|pair| pair == BEGIN) && !is_marked(fragment);
        // Its last pair may look whole and not be.
        let before_last = lacks_its_end.then(|| fragment.rsplit_once('&').map_or("", |(others, _)| others));
        if let Some(whole_part) = before_last.or(before_cut(fragment)) {
            settings.warnings.push(Text::LinkCutOff.into());
            fragment = whole_part;
        }
        for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
            if [BEGIN, END].iter().any(|mark| mark.split_once('=') == Some((&name, &value))) {
                continue;
            }
            match &*name {
                TAB => settings.page_params.tab = Some(value.into()),
                INSIDE => settings.page_params.inside = Some(value.into()),
                GHOST => settings.page_params.ghost = Some(value.into()),
                // In a link that was typed, the plus of `12+` arrives as a space.
                "ages" | "age" if value.ends_with(' ') => {
                    settings.set(Name::Ages, &format!("{}+", value.trim_end()))
                }
                _ => {
                    settings.set_named(&name, if value.is_empty() && is_switch(&name) { "1" } else { &value })
                }
            }
        }
        Ok(settings)
    }

    pub fn read(self) -> Parsed {
        let mut parsed =
            Parsed { request: Request::default(), refusals: Vec::new(), warnings: self.warnings };
        let tag = self.texts.iter().find(|(name, _)| *name == Name::Lang);
        let language = tag.and_then(|(_, tag)| Language::of_tag(tag.trim()));
        // The order of the options puts the kind before all that depends on it.
        for &name in Name::ALL {
            let Some((_, text)) = self.texts.iter().find(|(given, _)| *given == name) else { continue };
            let kind = parsed.request.kind();
            let text = &match language {
                Some(language) if name.input() == Input::Number => language.regrouped(text),
                _ => text.clone(),
            };
            if !name.is_for(kind) {
                parsed
                    .warnings
                    .push(Text::NotForThisKind.with("setting", name).with("kind", Value::word(kind)));
            } else if !name.descriptor().is_read() {
                match name.descriptor().in_core {
                    InCore::Refused => parsed.refusals.push(Error::of(name, Text::NotInCore)),
                    _ => parsed.warnings.push(Text::IdleInCore.with("setting", name)),
                }
            } else if let Err(refusal) = parsed.request.set(name, text) {
                parsed.refusals.push(refusal);
            }
        }
        parsed
    }
}

/// If a fragment looks cut off, what there is to read of it. A damaged value is read all the same.
fn before_cut(fragment: &str) -> Option<&str> {
    let (others, last) = fragment.rsplit_once('&').unwrap_or(("", fragment));
    let (name, value) = last.split_once('=').unwrap_or((last, ""));
    let begins_a_name = || {
        BEGIN.starts_with(name)
            || TAB.starts_with(name)
            || Name::ALL.iter().any(|known| known.name().starts_with(name))
    };
    let lacks_its_value = match name {
        "" => !others.is_empty() && !others.contains("seed="),
        _ => value.is_empty() && !is_switch(name) && begins_a_name(),
    };
    if lacks_its_value {
        return Some(others);
    }
    // People write 50% by hand, but a link of ours, which begins with its version, escapes it.
    let may_be_percent = !fragment.starts_with("v=");
    let ends_in_an_escape = match value.as_bytes() {
        [.., b'0'..=b'9', b'%'] if may_be_percent => false,
        [.., b'%'] => true,
        [.., b'%', digit] => digit.is_ascii_hexdigit(),
        _ => false,
    };
    (ends_in_an_escape || percent_decode_str(value).decode_utf8().is_err()).then_some(fragment)
}

fn tidied(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace('_', "-")
}

fn is_switch(name: &str) -> bool {
    Name::named(&tidied(name)).is_some_and(|name| name.input() == Input::Switch)
}

/// The name that was most likely meant.
fn nearest(typed: &str) -> Name {
    let typed: String = typed.chars().take(40).collect();
    let names = Name::ALL.iter().copied();
    names.min_by_key(|name| strsim::osa_distance(&typed, name.name())).expect("there are options")
}

fn fragment_of(link: &str) -> &str {
    let is_address = |before: &str| before.contains("://") || !before.contains('=');
    let after =
        |mark: &str| link.split_once(mark).filter(|(before, _)| is_address(before)).map(|(_, after)| after);
    let encoded_mark = || after("%23").filter(|after| after.contains('='));
    after("#").or_else(encoded_mark).or_else(|| after("?")).unwrap_or(link)
}

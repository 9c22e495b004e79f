//! Colours, with straight alpha.

use css_named_colors::NamedColor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([255, 255, 255, 0]);
    /// Laid over a picture, to show what was read in it.
    pub const READING: Self = Self::rgb(0x1f6feb);
    pub const BLACK: Self = Self::rgb(0);
    pub const WHITE: Self = Self::rgb(0xffffff);

    pub const fn rgb(hex: u32) -> Self {
        Self((hex << 8 | 0xff).to_be_bytes())
    }

    /// Reads `#1a2b3c`, `1a2b3c`, `#abc` or a name from CSS.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = match text.trim_start_matches('#') {
            "transparent" | "none" => return Some(Self::CLEAR),
            name => match NamedColor::from_name(&name.replace([' ', '-'], "")) {
                Some(named) => named.hex().trim_start_matches('#'),
                None => name,
            },
        };
        let repeats = [(3, 2), (6, 1)].into_iter().find(|form| form.0 == digits.len())?.1;
        let mut digits = digits.chars().flat_map(|digit| std::iter::repeat_n(digit, repeats));
        digits.try_fold(0, |hex, digit| Some(hex << 4 | digit.to_digit(16)?)).map(Self::rgb)
    }

    /// `#rrggbb`, whatever the alpha.
    pub fn hex(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }

    pub fn is_clear(self) -> bool {
        self.0[3] == 0
    }

    pub fn is_grey(self) -> bool {
        self.0[0] == self.0[1] && self.0[1] == self.0[2]
    }

    pub fn lightness(self) -> u8 {
        let [red, green, blue, _] = self.0.map(u32::from);
        ((3 * red + 6 * green + blue) / 10) as u8
    }

    pub fn in_grey(self) -> Self {
        let grey = self.lightness();
        Self([grey, grey, grey, self.0[3]])
    }

    /// Its hue turned by some degrees round the wheel of colours.
    pub fn turned(self, degrees: u32) -> Self {
        let (thirds, share) = (degrees as usize / 120, f64::from(degrees % 120) / 120.0);
        let [before, after] = [thirds, thirds + 1].map(|turns| {
            let mut channels = self.0;
            channels[..3].rotate_right(turns % 3);
            Self(channels)
        });
        before.toward(after, share)
    }

    pub fn is_dark(self) -> bool {
        self.lightness() < 128
    }

    /// This colour moved `share` of the way to `other`. The result is opaque.
    pub fn toward(self, other: Self, share: f64) -> Self {
        let mix =
            |c: usize| (f64::from(self.0[c]) * (1.0 - share) + f64::from(other.0[c]) * share + 0.5) as u8;
        Self([mix(0), mix(1), mix(2), 255])
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self([self.0[0], self.0[1], self.0[2], (opacity * 255.0) as u8])
    }
}

//! What the command writes of a picture that it solves on the picture itself.

use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::files::export::Format;
use crate::files::open::picture::{Reading, Source};
use serde_json::json;

pub(super) fn file(reading: &Reading, source: &Source, format: Format) -> Result<Vec<u8>> {
    match format {
        Format::Check => Ok(check(reading, source).into_bytes()),
        Format::Png if reading.ends.contains(&None) => Err(Error::input(Text::NoEndsToDraw)),
        Format::Png => reading.over(source),
        _ if reading.maze.is_some() => {
            Err(Error::input(Text::OverIsPng.with("format", Value::keyword(format))))
        }
        _ => Err(Error::input(Text::OnlyOverThePicture.with("format", Value::keyword(format)))),
    }
}

/// It has the fields of any check, and those that pixels cannot give are null.
fn check(reading: &Reading, source: &Source) -> String {
    let (width, height) = source.size();
    // A drawing may be read more finely than it counts, and then its places have fractions.
    let pixel = |at: &kurbo::Point| {
        if source.is_scaled() { json!([at.x, at.y]) } else { json!([at.x as u32, at.y as u32]) }
    };
    let way = json!(reading.way.as_ref().map(|way| Vec::from_iter(way.iter().map(pixel))));
    let length = |way: &Vec<kurbo::Point>| {
        way.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f64>().round() as u64
    };
    let (steps, has_ends) = (json!(reading.way.as_ref().map(length)), !reading.ends.contains(&None));
    format!(
        "{{\"width\":{width},\"height\":{height},\"pieces\":null,\"loops\":null,\"perfect\":null,\
         \"steps\":{steps},\"step\":\"pixel\",\"has_ends\":{has_ends},\"way\":{way}}}\n"
    )
}

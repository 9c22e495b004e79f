//! From lines of text to rows with a symbol for each block.

use crate::text;

pub(super) type Rows = Vec<Vec<char>>;

/// One symbol for each block, whatever parts them.
pub(super) fn split(lines: &[&str]) -> Rows {
    if let Some(mut rows) = listed(lines).or_else(|| text::table(lines)) {
        if rows.iter().flatten().any(|&symbol| symbol == '0') {
            // Among digits an empty field is no floor.
            rows.iter_mut().for_each(|row| row.retain(|&symbol| symbol != ' '));
            rows.retain(|row| !row.is_empty());
        }
        return rows;
    }
    let indent_of = |lines: &[&str]| {
        lines.iter().map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0)
    };
    // Copied out of a program, the first line may have left its indent behind.
    let (indent, later_indent) = (indent_of(lines), indent_of(lines.get(1..).unwrap_or_default()));
    let has_lost_it = lines.len() > 2
        && lines[1..]
            .iter()
            .all(|line| line.trim_end().len() + indent == lines[0].trim_end().len() + later_indent);
    let indents =
        std::iter::once(indent).chain(std::iter::repeat(if has_lost_it { later_indent } else { indent }));
    let mut rows = Vec::from_iter(
        lines.iter().zip(indents).map(|(line, indent)| text::symbols(line[indent..].trim_end())),
    );
    if rows.iter().flatten().all(|symbol| symbol.is_ascii_alphanumeric() || *symbol == ' ')
        && rows.iter().flatten().any(|&symbol| symbol == '0')
    {
        rows.iter_mut().for_each(|row| row.retain(|&symbol| symbol != ' '));
    }
    text::close_up(&mut rows);
    rows
}

/// The rows of a list in a program: of lists, or of strings.
fn listed(lines: &[&str]) -> Option<Rows> {
    let has_list = lines.iter().take(3).any(|line| line.contains(['[', '{', '(', '"', '\'']));
    let all = has_list.then(|| lines.join("\n"))?;
    let body = all.find(['[', '{']).map_or(&*all, |first| &all[first..]);
    let innermost = body.split(['[', '{', '(']).filter_map(|part| Some(part.split_once([']', '}', ')'])?.0));
    let mut lists = Vec::from_iter(innermost.filter(|list| !list.trim().is_empty()));
    let row = |list: &str| {
        if list.contains(',') {
            list.trim().trim_end_matches(',').to_owned()
        } else {
            Vec::from_iter(list.split_whitespace()).join(",")
        }
    };
    // Pairs after the rows are places, such as a start.
    while lists.len() > 2
        && row(lists[0]).matches(',').count() > 1
        && row(lists[lists.len() - 1]).matches(',').count() == 1
    {
        lists.pop();
    }
    let rows = Vec::from_iter(lists.into_iter().map(row));
    if rows.len() > 1
        && let Some(rows) = text::table(&Vec::from_iter(rows.iter().map(String::as_str)))
    {
        return Some(rows);
    }
    let rows = Vec::from_iter(body.split(['"', '\'']).skip(1).step_by(2).map(text::symbols));
    (rows.len() > 1 && rows.iter().all(|row| row.len() > 1 && !row.contains(&'\n'))).then_some(rows)
}
